package spindrift.actors.crew;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;
import spindrift.actors.figure.Activity;
import spindrift.actors.figure.FigureModel;
import spindrift.actors.figure.Person;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.Hand;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.noise.Hash;

/** Gives the draw items of a ship's crew. */
public final class CrewOnDeck {
    /** The least and the greatest time after she starts to sink at which a hand leaves their post. */
    private static final double FIRST_LEAVES_S = 0.3;

    private static final double LAST_LEAVES_S = 4.5;

    private CrewOnDeck() {}

    /** Returns the figures and their gear. A user's model has none, since its deck is not known. */
    public static DrawList drawList(ShipView ship, double sceneS) {
        List<Hand> crew = ship.history().conditionAt(0).crew();
        Hull hull = ship.look().hull();
        if (crew.isEmpty() || !ship.builtIn() || hull == Hull.CRATE) {
            return DrawList.EMPTY;
        }
        DeckSpace deck = new DeckSpace(ship);
        SortedMap<Integer, Post> posts =
                hull == Hull.ROWBOAT ? Oarsmen.of(deck, crew, sceneS) : WatchBill.of(deck, crew);
        List<Person> people = new ArrayList<>();
        crew.subList(0, posts.isEmpty() ? 0 : posts.lastKey() + 1).forEach(hand -> people.add(personOf(hand, people)));
        return DrawList.of(posts.entrySet().stream()
                .flatMap(entry ->
                        instances(deck, entry.getKey(), people.get(entry.getKey()), entry.getValue(), sceneS)));
    }

    private static Person personOf(Hand hand, List<Person> shipmates) {
        FigureModel.Dress dress =
                switch (hand.trade()) {
                    case CAPTAIN -> FigureModel.Dress.OFFICER;
                    case SURGEON -> FigureModel.Dress.SURGEON;
                    case HELMSMAN, GUNNER, CARPENTER, DECKHAND -> FigureModel.Dress.WORKER;
                };
        return Person.of(dress, Hash.of(0, hand.name()), shipmates);
    }

    private static Stream<ModelInstance> instances(DeckSpace deck, int index, Person person, Post post, double sceneS) {
        ShipView ship = deck.ship;
        double delayS = Math.min(deck.scale, 1)
                * Scalars.mix(FIRST_LEAVES_S, LAST_LEAVES_S, Hash.unit(Hash.of(person.seed(), "leaves")));
        Optional<Double> leftS = ship.history()
                .conditionAt(sceneS)
                .damage()
                .sinkingS()
                .map(timeS -> timeS + delayS)
                .filter(timeS -> timeS < sceneS);
        if (leftS.filter(timeS -> timeS - delayS < 0).isPresent()) {
            return Stream.of();
        }
        HandMotion hand = new HandMotion(deck, person, post, Casualty.of(ship.history(), index, leftS.orElse(sceneS)));
        Pose pose = ship.poses().apply(sceneS);
        double waterM = ship.waterM(sceneS);
        double opacity = ship.look().opacity();
        Activity activity = leftS.filter(timeS ->
                        hand.casualty.deathS().filter(deathS -> deathS < timeS).isEmpty())
                .map(timeS -> hand.fallen(timeS, sceneS))
                .orElseGet(() -> hand.at(sceneS));
        ModelInstance figure = leftS.filter(timeS -> post.reachesSide() && !hand.casualty.isDownAt(timeS))
                .map(timeS -> new Overboard(deck, hand, timeS).instanceAt(sceneS, opacity))
                .orElseGet(() -> person.instance(activity.posture(), pose, opacity, waterM));
        return Stream.concat(
                Stream.of(figure), activity.gear().stream().map(gear -> gear.instance(pose, opacity, waterM)));
    }
}
