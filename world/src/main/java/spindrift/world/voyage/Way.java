package spindrift.world.voyage;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Vec2;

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
public record Way(
        Vec2 atM,
        double headingDeg,
        double speedMps,
        double turnDegPerS,
        double throttle,
        double rudder,
        int waypoint) {}
