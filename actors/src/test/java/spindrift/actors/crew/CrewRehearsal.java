package spindrift.actors.crew;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import spindrift.actors.boat.BoatLook;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.PlainDeck;
import spindrift.actors.boat.ShipView;
import spindrift.actors.boat.StagedShip;
import spindrift.actors.boat.SteamerDeck;
import spindrift.actors.brig.Brig;
import spindrift.actors.figure.FigureModel;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.FigureBone;
import spindrift.actors.figure.pose.FigureRig;
import spindrift.actors.figure.pose.Frames;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.gunboat.Gunboat;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.state.Damage;
import spindrift.actors.state.GunState;
import spindrift.actors.state.Hand;
import spindrift.actors.state.ShipCondition;
import spindrift.actors.state.Trade;
import spindrift.core.cache.Caches;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** A ship that rolls and pitches, whose guns and crew follow a timetable. */
record CrewRehearsal(Hull hull, double scale, int hands, int perSide, boolean wounds, Optional<Double> sinkingS) {
    static final double RELOAD_S = 10;

    static CrewRehearsal unhurt(Hull hull, int hands, int perSide) {
        return new CrewRehearsal(hull, 1, hands, perSide, false, Optional.empty());
    }

    static Pose poseAt(double sceneS) {
        return Pose.of(new Vec3(0, 0, -6 * sceneS), 0, 4 * Math.sin(0.7 * sceneS), 14 * Math.sin(sceneS));
    }

    DeckPlan deck() {
        return switch (hull) {
            case BRIG -> Brig.DECK;
            case GUNBOAT -> Gunboat.DECK;
            case STEAMER -> SteamerDeck.PLAN;
            case ROWBOAT, CRATE -> new PlainDeck(hull, 0, 0.45);
        };
    }

    ShipView view() {
        DoubleFunction<Pose> poses = hull == Hull.ROWBOAT
                ? timeS -> Pose.of(new Vec3(0, 0, -6 * timeS), 0, 0, 4 * Math.sin(timeS))
                : CrewRehearsal::poseAt;
        Function<Long, ShipCondition> ticks = Caches.memoize(4000, tick -> conditionAt(tick / 60.0));
        StagedShip history = new StagedShip(timeS -> ticks.apply((long) Math.max(Math.ceil(timeS * 60), 0)));
        return new ShipView(BoatLook.standard(hull, scale, 1), 1, deck(), true, poses, history, StagedShip.NIGHT);
    }

    ShipCondition conditionAt(double sceneS) {
        Damage damage =
                new Damage(1, 0, Vec2.ZERO, List.of(), List.of(), List.of(), sinkingS.filter(timeS -> timeS <= sceneS));
        return ShipCondition.PLAIN
                .withDamage(damage)
                .withGuns(IntStream.range(0, 2 * perSide)
                        .mapToObj(gun -> gunAt(gun < perSide ? 1 : -1, sceneS))
                        .toList())
                .withCrew(IntStream.range(0, hands)
                        .mapToObj(hand -> handAt(hand, sceneS))
                        .toList());
    }

    /** Returns a gun that is trained forward, fires at 2 s, is trained aft, and fires again as soon as it is loaded. */
    private static GunState gunAt(int side, double sceneS) {
        Optional<Double> firedS =
                Optional.of(sceneS < 2 + RELOAD_S ? 2 : 2 + RELOAD_S).filter(timeS -> timeS <= sceneS);
        double offBeamDeg = sceneS < 11 ? -Math.min(36 * sceneS, 30) : Math.min(36 * (sceneS - 11) - 30, 10);
        return new GunState(
                firedS,
                firedS.map(timeS -> timeS + RELOAD_S).orElse(0.0),
                Optional.empty(),
                side * (90 + offBeamDeg),
                0);
    }

    /** Returns a hand who is grazed, badly hurt twice, and healed. One in three is then hurt while getting up. Two in three die. */
    private Hand handAt(int hand, double sceneS) {
        double firstS = 1 + 0.25 * (hand % 12);
        double[][] events = {
            {0, 80}, {0.5, 30}, {1.25, 20}, {4, 40}, {4.5, hand % 3 == 0 ? 10 : 40}, {8, hand % 3 == 2 ? 40 : 0}
        };
        int hp = Hand.FULL_HP;
        Optional<Double> hurtS = Optional.empty();
        for (double[] event : events) {
            if (wounds && firstS + event[0] <= sceneS + 1e-9) {
                hurtS = event[1] < hp ? Optional.of(firstS + event[0]) : hurtS;
                hp = (int) event[1];
            }
        }
        return new Hand("Hand " + hand, Trade.values()[Math.min(hand, Trade.values().length - 1)], hp, hurtS);
    }

    static List<ModelInstance> instances(ShipView view, double sceneS, Predicate<ModelId> wanted) {
        return CrewOnDeck.drawList(view, sceneS).itemsOf(ModelInstance.class).stream()
                .filter(instance -> wanted.test(instance.model()))
                .toList();
    }

    /** Returns each figure's posture in the ship's frame. */
    static List<Posture> postures(ShipView view, double sceneS) {
        return instances(view, sceneS, FigureModel.class::isInstance).stream()
                .map(figure -> Posture.of(figure.controls())
                        .placed(Frames.relative(figure.pose(), view.poses().apply(sceneS))))
                .toList();
    }

    static Vec3 jointM(Posture posture, FigureBone bone, BodySide side) {
        return FigureRig.frames(posture).get(bone.index(side)).positionM();
    }
}
