package spindrift.actors.ship;

import spindrift.actors.boat.Hull;
import spindrift.core.math.Vec2;

/**
 * The wind during one tick.
 *
 * @param velocityMps the interpolated wind, which sails and ships at anchor feel
 * @param wholeSecondMps the wind at the last whole second, which crates feel
 */
record TickWind(Vec2 velocityMps, Vec2 wholeSecondMps) {
    /** A crate's downwind drift, as a fraction of the wind speed. */
    private static final double DRIFT = 0.02;

    Vec2 driftOf(ScaledHull body) {
        return body.hull() == Hull.CRATE ? wholeSecondMps.times(DRIFT) : Vec2.ZERO;
    }
}
