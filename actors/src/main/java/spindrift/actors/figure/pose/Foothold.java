package spindrift.actors.figure.pose;

import java.util.function.ToDoubleFunction;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/**
 * A person and the floor under them, in the frame of that floor.
 *
 * @param size their height, as a multiple of {@link FigureBone#STATURE_M}
 * @param seed decides their habits, and when they move
 * @param up the direction that they keep their body in, which is against gravity
 */
public record Foothold(double size, long seed, ToDoubleFunction<Vec2> floorM, Vec3 up) {
    private static final double SLOPE_STEP_M = 0.05;

    /** The steepest slope that is a slope. Anything steeper is a step. */
    private static final double MOST_SLOPE = 0.3;

    /** Returns the frame on the floor at a place, which faces a bearing. */
    public Pose frameAt(Vec2 atM, double facingDeg) {
        Vec3 normal = new Vec3(-slope(atM, new Vec2(SLOPE_STEP_M, 0)), 1, -slope(atM, new Vec2(0, SLOPE_STEP_M)));
        return Frames.upright(pointAt(atM, 0), normal, Vec2.ofBearing(facingDeg).atHeight(0));
    }

    /** Returns the point at a height above the floor. */
    public Vec3 pointAt(Vec2 atM, double heightM) {
        return atM.atHeight(floorM.applyAsDouble(atM) + heightM);
    }

    /** Returns one of the person's own numbers, from 0 to 1. */
    public double trait(int index) {
        return Hash.unit(Hash.of(seed, index));
    }

    /** Returns a number from -1 to 1 that holds for about a period, and then eases to another in {@code moveS}. */
    public double whim(int index, double periodS, double moveS, double timeS) {
        double periods = timeS / periodS + trait(index);
        long count = (long) Math.floor(periods);
        long own = Hash.of(seed, index, count);
        double startS = (periodS - moveS) * Hash.unit(Hash.of(own, 1));
        double share = Scalars.smoothstep(startS, startS + moveS, (periods - (double) count) * periodS);
        return 2 * Scalars.mix(Hash.unit(Hash.of(seed, index, count - 1)), Hash.unit(own), share) - 1;
    }

    private double slope(Vec2 atM, Vec2 stepM) {
        double riseM = floorM.applyAsDouble(atM.plus(stepM)) - floorM.applyAsDouble(atM.minus(stepM));
        return Scalars.clamp(riseM / (2 * SLOPE_STEP_M), -MOST_SLOPE, MOST_SLOPE);
    }
}
