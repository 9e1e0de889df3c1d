package spindrift.actors.state;

import spindrift.core.digest.Default;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;

/**
 * A body's horizontal motion.
 *
 * @param atM its world position
 * @param headingDeg its heading clockwise from north, not wrapped
 * @param speedMps its forward speed through the water
 * @param throttle the engine's actual throttle, or the sail that is ordered, which lags the helm
 * @param waypoint the index of the next waypoint
 * @param slipMps its velocity apart from its forward speed, from leeway, a collision or swinging to an anchor
 */
@HashTag("Way")
public record PlanarMotion(
        Vec2 atM,
        double headingDeg,
        double speedMps,
        double turnDegPerS,
        double throttle,
        double rudder,
        int waypoint,
        @Default("NO_SAILS") SailState sails,
        @Default("NO_SLIP") Vec2 slipMps,
        @Default("NO_PILOT") PilotState pilot) {
    private static final Vec2 NO_SLIP = Vec2.ZERO;
    private static final PilotState NO_PILOT = PilotState.NONE;
    private static final SailState NO_SAILS = SailState.FURLED;

    /** Creates the motion of a body with no sails. */
    public PlanarMotion(
            Vec2 atM,
            double headingDeg,
            double speedMps,
            double turnDegPerS,
            double throttle,
            double rudder,
            int waypoint) {
        this(atM, headingDeg, speedMps, turnDegPerS, throttle, rudder, waypoint, NO_SAILS);
    }

    /** Creates the motion of a body that moves straight ahead. */
    public PlanarMotion(
            Vec2 atM,
            double headingDeg,
            double speedMps,
            double turnDegPerS,
            double throttle,
            double rudder,
            int waypoint,
            SailState sails) {
        this(atM, headingDeg, speedMps, turnDegPerS, throttle, rudder, waypoint, sails, NO_SLIP, NO_PILOT);
    }

    /** Returns the velocity over the ground, apart from a crate's drift. */
    public Vec2 velocityMps() {
        return Vec2.ofBearing(headingDeg).times(speedMps).plus(slipMps);
    }

    public PlanarMotion placed(Vec2 otherM, double otherDeg) {
        return new PlanarMotion(
                otherM, otherDeg, speedMps, turnDegPerS, throttle, rudder, waypoint, sails, slipMps, pilot);
    }

    public PlanarMotion moving(double speed, Vec2 slip, double turn) {
        return new PlanarMotion(atM, headingDeg, speed, turn, throttle, rudder, waypoint, sails, slip, pilot);
    }

    public PlanarMotion steered(double newThrottle, double newRudder, int newWaypoint, PilotState newPilot) {
        return new PlanarMotion(
                atM, headingDeg, speedMps, turnDegPerS, newThrottle, newRudder, newWaypoint, sails, slipMps, newPilot);
    }

    public PlanarMotion under(SailState other) {
        return new PlanarMotion(
                atM, headingDeg, speedMps, turnDegPerS, throttle, rudder, waypoint, other, slipMps, pilot);
    }
}
