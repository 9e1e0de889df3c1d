package spindrift.actors.combat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Trade;
import spindrift.core.noise.Hash;

/** Shares the harm of a hit among a crew, and heals it. Hit points are whole numbers, so harm is conserved exactly. */
final class Wounds {
    /** The harm of one hit, and the part of it that falls on the hand who is struck. */
    static final int HARM = 60;

    static final int DIRECT_HARM = 45;

    private Wounds() {}

    /**
     * Returns a crew after a hit. The harm that the struck hand does not take falls on the others, most hurt first. One
     * hit kills one hand at most, unless the rest have too few hit points left to bear it.
     */
    static List<Hand> afterHit(List<Hand> crew, long seed, double timeS) {
        List<Integer> living = IntStream.range(0, crew.size())
                .boxed()
                .filter(index -> crew.get(index).alive())
                .toList();
        if (living.isEmpty()) {
            return crew;
        }
        int struck = living.get((int) (Hash.unit(Hash.of(seed, "struck")) * living.size()));
        List<Integer> others = Stream.concat(
                        living.stream()
                                .filter(index -> index != struck)
                                .sorted(Comparator.comparingInt(
                                        index -> crew.get(index).hp())),
                        Stream.of(struck))
                .toList();
        List<Hand> after = new ArrayList<>(crew);
        int left = HARM - hurt(after, struck, DIRECT_HARM, timeS);
        boolean died = !after.get(struck).alive();
        for (int index : others) {
            int hp = after.get(index).hp();
            left -= hurt(after, index, died ? Math.min(left, hp - 1) : left, timeS);
            died |= !after.get(index).alive();
        }
        for (int index : others) {
            left -= hurt(after, index, left, timeS);
        }
        return after;
    }

    /** Hurts one hand by up to some harm, and returns how much the hand took. */
    private static int hurt(List<Hand> crew, int index, int harm, double timeS) {
        Hand hand = crew.get(index);
        int taken = Math.min(harm, hand.hp());
        if (taken <= 0) {
            return 0;
        }
        crew.set(index, new Hand(hand.name(), hand.trade(), hand.hp() - taken, Optional.of(timeS)));
        return taken;
    }

    /** Returns a crew after a second of its surgeon's work, which gives one hit point to the most hurt living hand. */
    static List<Hand> afterTreatment(List<Hand> crew) {
        List<Hand> after = new ArrayList<>(crew);
        Perks.holder(crew, Trade.SURGEON)
                .flatMap(surgeon -> crew.stream()
                        .filter(hand -> hand.alive() && hand.hp() < Hand.FULL_HP)
                        .min(Comparator.comparingInt(Hand::hp)))
                .ifPresent(hand -> after.set(
                        crew.indexOf(hand), new Hand(hand.name(), hand.trade(), hand.hp() + 1, hand.hurtS())));
        return after;
    }
}
