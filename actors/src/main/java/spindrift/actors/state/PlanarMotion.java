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
 * @param throttle the engine's actual throttle, which lags the helm
 * @param waypoint the index of the next waypoint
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
        @Default("NO_SAILS") SailState sails) {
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

    /** Returns the velocity over the ground. */
    public Vec2 velocityMps() {
        return Vec2.ofBearing(headingDeg).times(speedMps);
    }
}
