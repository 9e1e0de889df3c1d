package spindrift.actors.ship;

import spindrift.core.digest.HashTag;

/** One degree of freedom of a hull on the sea: its value, its rate, and its latest equilibrium. */
@HashTag("Spring")
public record DampedSpring(double value, double rate, double rest) {
    static DampedSpring at(double rest) {
        return new DampedSpring(rest, 0, rest);
    }

    /** Advances one tick. Damping is relative to the water's own motion, so a long swell is followed with no lag. */
    DampedSpring towards(double nextRest, double radiansPerS, double damping) {
        double restRate = (nextRest - rest) / ShipActor.TICK_S;
        double pull = radiansPerS * radiansPerS * (rest - value) + 2 * damping * radiansPerS * (restRate - rate);
        double nextRate = rate + pull * ShipActor.TICK_S;
        return new DampedSpring(value + nextRate * ShipActor.TICK_S, nextRate, nextRest);
    }
}
