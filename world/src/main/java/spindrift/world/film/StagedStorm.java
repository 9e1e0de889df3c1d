package spindrift.world.film;

import spindrift.engine.curve.Curve;

/**
 * A storm cell that a script places, as curves over seconds of sky time from the scene's start.
 *
 * @param xM where its eye is, from the scene's origin
 * @param lightning multiplies its rate of strikes
 */
public record StagedStorm(Curve strength, Curve xM, Curve zM, Curve radiusM, Curve lightning) {
    public StagedStorm {
        Limit.STORM.check(strength);
        Limit.COORDINATE.check(xM);
        Limit.COORDINATE.check(zM);
        Limit.STORM_RADIUS.check(radiusM);
        Limit.STRIKE_RATE.check(lightning);
    }
}
