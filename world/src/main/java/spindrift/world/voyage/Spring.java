package spindrift.world.voyage;

import spindrift.engine.digest.HashTag;

/** One degree of freedom of a hull on the sea: its value, its rate, and its latest equilibrium. */
@HashTag("Spring")
public record Spring(double value, double rate, double rest) {
    static Spring at(double rest) {
        return new Spring(rest, 0, rest);
    }

    /** Advances one tick. Damping is relative to the water's own motion, so a long swell is followed with no lag. */
    Spring towards(double nextRest, double radiansPerS, double damping) {
        double restRate = (nextRest - rest) / Voyage.TICK_S;
        double pull = radiansPerS * radiansPerS * (rest - value) + 2 * damping * radiansPerS * (restRate - rate);
        double nextRate = rate + pull * Voyage.TICK_S;
        return new Spring(value + nextRate * Voyage.TICK_S, nextRate, nextRest);
    }
}
