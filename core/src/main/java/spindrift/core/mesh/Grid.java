package spindrift.core.mesh;

import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * A scalar field sampled on a square horizontal grid, with x varying fastest.
 *
 * @param originM the position of the first sample
 * @param side the number of samples along each axis
 * @param values the samples, which callers may modify
 */
@SuppressWarnings("ArrayRecordComponent")
public record Grid(Vec2 originM, double cellM, int side, float[] values) {
    public Grid(Vec2 originM, double cellM, float[] values) {
        this(originM, cellM, (int) Math.round(Math.sqrt(values.length)), values);
    }

    /** Samples a function in parallel, from {@code -reachM} to {@code reachM} along both axes. */
    public static Grid sample(double reachM, int side, ToDoubleFunction<Vec2> function) {
        return new Grid(new Vec2(-reachM, -reachM), 2 * reachM / (side - 1), new float[side * side])
                .resampled(function);
    }

    /** Samples a function at this grid's points. */
    public Grid resampled(ToDoubleFunction<Vec2> function) {
        float[] sampled = new float[values.length];
        IntStream.range(0, side).parallel().forEach(row -> {
            for (int index = row * side; index < (row + 1) * side; index++) {
                sampled[index] = (float) function.applyAsDouble(positionOf(index));
            }
        });
        return withValues(sampled);
    }

    public Grid withValues(float[] others) {
        return new Grid(originM, cellM, others);
    }

    public Vec2 positionOf(int index) {
        return new Vec2(originM.x() + index % side * cellM, originM.z() + Math.floorDiv(index, side) * cellM);
    }

    /** Returns the bilinearly interpolated value, clamped to the border. */
    public double at(Vec2 pointM) {
        double x = Scalars.clamp((pointM.x() - originM.x()) / cellM, 0, side - 1.001);
        double z = Scalars.clamp((pointM.z() - originM.z()) / cellM, 0, side - 1.001);
        int column = (int) x;
        int row = (int) z;
        int first = row * side + column;
        double north = Scalars.mix(values[first], values[first + 1], x - column);
        double south = Scalars.mix(values[first + side], values[first + side + 1], x - column);
        return Scalars.mix(north, south, z - row);
    }

    /** Returns the gradient per metre along x and z. */
    public Vec2 slopeAt(Vec2 pointM) {
        double east = at(pointM.plus(new Vec2(cellM, 0))) - at(pointM.minus(new Vec2(cellM, 0)));
        double south = at(pointM.plus(new Vec2(0, cellM))) - at(pointM.minus(new Vec2(0, cellM)));
        return new Vec2(east, south).times(0.5 / cellM);
    }

    /** Returns a copy blurred by a two-sided exponential kernel of this standard deviation. */
    public Grid blurred(double deviationM) {
        Volume flat = new Volume(Vec3.ZERO, cellM, new int[] {side, side, 1}, values);
        return withValues(flat.blurred(deviationM).values());
    }
}
