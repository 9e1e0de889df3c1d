package spindrift.actors.combat;

import java.util.List;
import java.util.Optional;
import spindrift.actors.state.Hand;
import spindrift.actors.state.Trade;

/**
 * What a crew does for its ship. A trade's perk is held by its most senior hand who is fit, so a junior steps up when
 * the senior is badly hurt. A ship that was given no crew handles and fires as usual, and has no perks.
 */
public final class Perks {
    private static final double GUNNERS_RELOAD = 0.75;
    private static final double CARPENTERS_LEAK = 0.5;

    /** The share of a hull's water that a whole crew pumps out in a second. */
    private static final double PUMPING = 0.002;

    /** How long a fire burns: under a captain, with a crew alone, and with nobody to fight it. */
    private static final double LED_FIRE_S = 20;

    private static final double FOUGHT_FIRE_S = 35;
    private static final double UNFOUGHT_FIRE_S = 70;

    /** The rudder's force when every helmsman is badly hurt. */
    private static final double UNSKILLED_RUDDER = 0.5;

    private Perks() {}

    /** Returns the hand who holds a trade's perk. Deckhands have none. */
    public static Optional<Hand> holder(List<Hand> crew, Trade trade) {
        return crew.stream()
                .filter(hand -> trade != Trade.DECKHAND && hand.trade() == trade && hand.fit())
                .findFirst();
    }

    static boolean canWork(List<Hand> crew) {
        return crew.isEmpty() || crew.stream().anyMatch(Hand::fit);
    }

    private static double fitShare(List<Hand> crew) {
        return crew.isEmpty() ? 0 : (double) crew.stream().filter(Hand::fit).count() / crew.size();
    }

    /** Returns the factor on the time to load a gun, which grows as hands are hurt. */
    static double reloadFactor(List<Hand> crew) {
        return crew.isEmpty()
                ? 1
                : (holder(crew, Trade.GUNNER).isPresent() ? GUNNERS_RELOAD : 1) / Math.sqrt(fitShare(crew));
    }

    static double leakFactor(List<Hand> crew) {
        return holder(crew, Trade.CARPENTER).isPresent() ? CARPENTERS_LEAK : 1;
    }

    static double pumping(List<Hand> crew) {
        return PUMPING * fitShare(crew);
    }

    static double fireFightingS(List<Hand> crew) {
        if (holder(crew, Trade.CAPTAIN).isPresent()) {
            return LED_FIRE_S;
        }
        return fitShare(crew) > 0 ? FOUGHT_FIRE_S : UNFOUGHT_FIRE_S;
    }

    /** Returns the factor on the rudder's force. It is 1 with a helmsman, so that adding a crew moves no ship. */
    public static double rudderFactor(List<Hand> crew) {
        boolean lost = holder(crew, Trade.HELMSMAN).isEmpty()
                && crew.stream().anyMatch(hand -> hand.trade() == Trade.HELMSMAN);
        return lost ? UNSKILLED_RUDDER : 1;
    }
}
