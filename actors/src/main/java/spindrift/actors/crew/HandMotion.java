package spindrift.actors.crew;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.actors.figure.Activity;
import spindrift.actors.figure.Gear;
import spindrift.actors.figure.Person;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Injuries;
import spindrift.actors.figure.pose.Posture;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The motion of one hand at a post: work, wounds and death. Each starts from the posture that came before it. */
final class HandMotion {
    /** The most that a person leans against the deck's tilt, as a sine. */
    private static final double MOST_LEAN = 0.42;

    private static final double DROP_S = 0.5;

    final Person person;
    final Post post;
    final Casualty casualty;
    private final DeckSpace deck;
    private final ToDoubleFunction<Vec2> floor;

    HandMotion(DeckSpace deck, Person person, Post post, Casualty casualty) {
        this.deck = deck;
        this.person = person;
        this.post = post;
        this.casualty = casualty;
        floor = deck.floorThrough(post.placeM());
    }

    Foothold footingAt(double sceneS) {
        Vec2 tilt = deck.ship.poses().apply(sceneS).directionToLocal(Vec3.UP).flat();
        Vec2 lean = tilt.times(MOST_LEAN / Math.max(tilt.length(), MOST_LEAN));
        return new Foothold(person.size(), person.seed(), floor, lean.atHeight(Math.sqrt(1 - lean.dot(lean))));
    }

    Activity at(double sceneS) {
        return casualty.deathS()
                .filter(deathS -> deathS < sceneS)
                .map(deathS -> fallen(deathS, sceneS))
                .orElseGet(() -> alive(sceneS));
    }

    /** Returns the activity of a hand who fell at an earlier time. */
    Activity fallen(double fellS, double sceneS) {
        Activity from = alive(fellS);
        Foothold foothold = footingAt(fellS);
        return new Activity(
                post.falling(foothold, from.posture(), deck, sceneS - fellS), dropped(from, foothold, sceneS - fellS));
    }

    /** Returns the gear of an activity at a time after it was let go. */
    static List<Gear> dropped(Activity from, Foothold foothold, double ageS) {
        double share = Math.min(ageS / DROP_S, 1);
        return from.gear().stream()
                .map(gear -> gear.dropped(foothold, share * share))
                .toList();
    }

    private Activity alive(double sceneS) {
        Activity steady = after(casualty.spells().size(), sceneS);
        Posture posture = steady.posture();
        for (double blowS : casualty.blowsS()) {
            posture = Injuries.flinching(posture, sceneS - blowS);
        }
        return new Activity(posture, steady.gear());
    }

    /** Returns the activity if only the first few spells had happened. */
    private Activity after(int spells, double sceneS) {
        Foothold foothold = footingAt(sceneS);
        if (spells == 0) {
            return post.working(foothold, sceneS, casualty.workedS(sceneS));
        }
        Casualty.UnfitSpell spell = casualty.spells().get(spells - 1);
        if (sceneS <= spell.fromS()) {
            return after(spells - 1, sceneS);
        }
        double rising = (sceneS - spell.untilS()) / Post.CHANGE_S;
        if (rising >= 1) {
            return after(0, sceneS);
        }
        Activity from = after(spells - 1, spell.fromS());
        double ageS = sceneS - spell.fromS();
        Posture resting = post.resting(foothold, from.posture(), sceneS);
        Posture down = post.changing(foothold, from.posture(), resting, Math.min(ageS / Post.CHANGE_S, 1));
        List<Gear> lying = dropped(from, foothold, ageS);
        if (rising <= 0) {
            return new Activity(down, lying);
        }
        Activity working = after(0, sceneS);
        double lifted = Scalars.smoothstep(0.2, 1, rising);
        return new Activity(
                post.changing(foothold, down, working.posture(), rising),
                IntStream.range(0, lying.size())
                        .mapToObj(gear -> lying.get(gear).mix(working.gear().get(gear), lifted))
                        .toList());
    }
}
