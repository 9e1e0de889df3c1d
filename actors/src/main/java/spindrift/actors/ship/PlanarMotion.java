package spindrift.actors.ship;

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
        int waypoint) {}
