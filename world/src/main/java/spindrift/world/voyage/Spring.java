package spindrift.world.voyage;

import spindrift.engine.digest.HashTag;

/** One way in which a hull follows the sea: its value, its rate, and where the water last held it. */
@HashTag("Spring")
public record Spring(double value, double rate, double rest) {
    static Spring at(double rest) {
        return new Spring(rest, 0, rest);
    }

    /** One tick. It is damped against the water's own motion, so a long swell is followed with no lag. */
    Spring towards(double nextRest, double radiansPerS, double damping) {
        double restRate = (nextRest - rest) / Voyage.TICK_S;
        double pull = radiansPerS * radiansPerS * (rest - value) + 2 * damping * radiansPerS * (restRate - rate);
        double nextRate = rate + pull * Voyage.TICK_S;
        return new Spring(value + nextRate * Voyage.TICK_S, nextRate, nextRest);
    }
}
