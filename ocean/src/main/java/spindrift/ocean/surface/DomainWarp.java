package spindrift.ocean.surface;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Warps the cascades' domain with kilometre-long sines, so that their tiling does not show from the air. */
public final class DomainWarp {
    public static final double AMPLITUDE_M = 32;
    /** The wave vectors, in radians a metre. The first two move a point along x, and the others along z. */
    public static final List<Vec2> WAVES = List.of(
            new Vec2(0, 1 / 241.0),
            new Vec2(0.6 / 367, 0.8 / 367),
            new Vec2(1 / 283.0, 0),
            new Vec2(0.8 / 421, -0.6 / 421));

    private DomainWarp() {}

    /** Maps a world position to the point at which the cascades are sampled. */
    public static Vec2 apply(Vec2 worldM) {
        double east = StrictMath.sin(phase(0, worldM)) + StrictMath.sin(phase(1, worldM));
        double south = StrictMath.sin(phase(2, worldM)) + StrictMath.sin(phase(3, worldM));
        return worldM.plus(new Vec2(east, south).times(AMPLITUDE_M));
    }

    /** Inverts {@link #apply}, to within a few centimetres. */
    public static Vec2 invert(Vec2 warpedM) {
        Vec2 guess = warpedM;
        for (int step = 0; step < 5; step++) {
            guess = guess.plus(warpedM.minus(apply(guess)));
        }
        return guess;
    }

    public static double phase(int wave, Vec2 worldM) {
        return Scalars.TAU * Scalars.fract((WAVES.get(wave).dot(worldM) + wave + 1) / Scalars.TAU);
    }
}
