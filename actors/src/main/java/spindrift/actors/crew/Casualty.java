package spindrift.actors.crew;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.Hand;
import spindrift.actors.state.ShipHistory;

/**
 * What has happened to one hand by some time, which is read back from the ship's history.
 *
 * @param spells the times for which they were badly hurt, in order
 * @param blowsS the times of the blows that they may still be flinching from, or were when they last went down
 */
record Casualty(List<UnfitSpell> spells, List<Double> blowsS, Optional<Double> deathS) {
    private static final double TICK_S = 1.0 / FleetState.TICKS_PER_SECOND;

    /** The time at which a hand who starts the scene badly hurt is taken to have gone down. */
    private static final double BEFORE_SCENE_S = -60;

    /** A time for which a hand cannot work. {@code untilS} is infinite if it has not ended. */
    record UnfitSpell(double fromS, double untilS) {}

    static Casualty of(ShipHistory history, int index, double sceneS) {
        LongFunction<Hand> handAt = tick ->
                history.conditionAt(((double) tick - 0.5) * TICK_S).crew().get(index);
        Deque<UnfitSpell> spells = new ArrayDeque<>();
        List<Double> blowsS = new ArrayList<>();
        long last = Math.max((long) Math.ceil(sceneS / TICK_S), 0);
        Hand now = handAt.apply(last);
        // Between two blows a hand only heals, so each such run of ticks holds at most one recovery.
        while (last >= 0) {
            Optional<Double> hurtS = handAt.apply(last).hurtS().filter(timeS -> timeS > 0);
            long first = Math.min(
                    hurtS.map(timeS -> (long) Math.ceil(timeS / TICK_S - 1e-6)).orElse(0L), last);
            hurtS.ifPresent(blowsS::add);
            Hand struck = handAt.apply(first);
            if (struck.alive() && !struck.fit()) {
                double untilS = handAt.apply(last).fit()
                        ? TICK_S * (double) firstFit(handAt, first, last)
                        : Double.POSITIVE_INFINITY;
                if (Double.isInfinite(untilS) && !spells.isEmpty()) {
                    untilS = spells.removeFirst().untilS;
                }
                spells.addFirst(new UnfitSpell(hurtS.orElse(BEFORE_SCENE_S), untilS));
            }
            last = first - 1;
        }
        return new Casualty(List.copyOf(spells), blowsS, now.hurtS().filter(timeS -> !now.alive()));
    }

    private static long firstFit(LongFunction<Hand> handAt, long unfitTick, long fitTick) {
        long low = unfitTick;
        long high = fitTick;
        while (high - low > 1) {
            long middle = (low + high) / 2;
            if (handAt.apply(middle).fit()) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    /** Returns whether the hand is dead, or is not yet back on their feet. */
    boolean isDownAt(double sceneS) {
        return deathS.filter(timeS -> timeS <= sceneS).isPresent()
                || spells.stream().anyMatch(spell -> spell.fromS <= sceneS && sceneS < spell.untilS + Post.CHANGE_S);
    }

    /** Returns the time that the hand has spent on their feet. */
    double workedS(double sceneS) {
        double downS = 0;
        double countedS = Double.NEGATIVE_INFINITY;
        for (UnfitSpell spell : spells) {
            double upS = spell.untilS + Post.CHANGE_S;
            downS += Math.max(Math.min(sceneS, upS) - Math.max(spell.fromS, countedS), 0);
            countedS = upS;
        }
        return sceneS - downS;
    }
}
