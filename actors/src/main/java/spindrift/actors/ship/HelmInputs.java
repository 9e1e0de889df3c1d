package spindrift.actors.ship;

import spindrift.actors.state.PilotState;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;

/**
 * A ship's controls for one tick, with what her autopilot keeps for the next.
 *
 * @param turnsShort whether she works her engine or sails to turn with little way on
 */
record HelmInputs(double throttle, double rudder, int waypoint, PilotState pilot, boolean turnsShort) {
    /** The heading error at which the rudder is hard over. */
    private static final double HARD_OVER_DEG = 25;

    HelmInputs(double throttle, double rudder, int waypoint, PilotState pilot) {
        this(throttle, rudder, waypoint, pilot, false);
    }

    HelmInputs towards(int otherWaypoint) {
        return new HelmInputs(throttle, rudder, otherWaypoint, pilot, turnsShort);
    }

    HelmInputs keeping(PilotState other) {
        return new HelmInputs(throttle, rudder, waypoint, other, turnsShort);
    }

    static HelmInputs of(double throttle, double rudder) {
        return new HelmInputs(throttle, rudder, 0, PilotState.NONE);
    }

    /** Returns the rudder that brings a ship to a heading. */
    static double rudderFor(PlanarMotion motion, double headingDeg) {
        double errorDeg = Bearings.turnDeg(motion.headingDeg(), headingDeg);
        return Scalars.clamp((errorDeg - 2 * motion.turnDegPerS()) / HARD_OVER_DEG, -1, 1);
    }
}
