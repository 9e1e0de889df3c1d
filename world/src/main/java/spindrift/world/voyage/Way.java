package spindrift.world.voyage;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Vec2;

/**
 * A body's motion over the sea's plane.
 *
 * @param atM a world position
 * @param headingDeg clockwise from north, and not wrapped
 * @param speedMps ahead, through the water
 * @param throttle the engine's, which lags the helm
 * @param waypoint the number of the one that it is making for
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
