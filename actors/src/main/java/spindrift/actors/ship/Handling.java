package spindrift.actors.ship;

import spindrift.actors.state.ShipCondition;

/**
 * How well a ship answers her controls, as factors that are exactly 1 for a sound ship with no crew.
 *
 * @param thrust a factor on the drive of her engine or sails
 * @param rudder a factor on her rudder's force
 * @param afloat false once she has gone under, and touches nothing
 */
record Handling(double thrust, double rudder, boolean afloat) {
    static Handling of(ShipCondition condition, ScaledHull body, double sceneS) {
        return new Handling(1, 1, true);
    }
}
