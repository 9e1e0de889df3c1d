package spindrift.actors.ship;

import spindrift.actors.boat.Hull;
import spindrift.actors.combat.Perks;
import spindrift.actors.combat.Sinking;
import spindrift.actors.state.Damage;
import spindrift.actors.state.ShipCondition;

/**
 * How well a ship answers her controls, as factors that are exactly 1 for a sound ship.
 *
 * @param thrust a factor on the drive of her engine or sails
 * @param rudder a factor on her rudder's force
 * @param afloat false once she has gone under, and touches nothing
 * @param sinking true from when she starts to go under
 */
record Handling(double thrust, double rudder, boolean afloat, boolean sinking) {
    /** The share of her drive that a ship has lost when she is about to sink. */
    private static final double FLOODED_LOSS = 0.8;

    /** The share of her drive that a sailing ship loses with a mast. */
    private static final double MAST_LOSS = 0.5;

    static Handling of(ShipCondition condition, ScaledHull body, double sceneS) {
        Damage damage = condition.damage();
        if (damage.sinkingS().isPresent()) {
            return new Handling(0, 0, Sinking.progress(damage, body.lengthM(), sceneS) < 1, true);
        }
        double rig = body.hull() == Hull.BRIG
                ? Math.max(1 - MAST_LOSS * damage.brokenMasts().size(), 0)
                : 1;
        return new Handling(
                rig * (1 - FLOODED_LOSS * damage.flooding()), Perks.rudderFactor(condition.crew()), true, false);
    }
}
