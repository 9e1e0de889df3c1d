package spindrift.core.mesh;

import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** A scalar field sampled on a regular 3D grid, with x varying fastest and z slowest. */
@SuppressWarnings("ArrayRecordComponent")
public record Volume(Vec3 originM, double cellM, int[] counts, float[] values) {
    /** Creates a volume of zeros. {@code originM} is the position of the first sample. */
    public Volume(Vec3 originM, double cellM, int countX, int countY, int countZ) {
        this(originM, cellM, new int[] {countX, countY, countZ}, new float[countX * countY * countZ]);
    }

    public static Volume covering(Box box, double cellM) {
        Vec3 cells = box.high().minus(box.low()).times(1 / cellM);
        return new Volume(box.low(), cellM, (int) cells.x() + 2, (int) cells.y() + 2, (int) cells.z() + 2);
    }

    /** Returns a volume of zeros on the same grid. */
    public Volume blank() {
        return new Volume(originM, cellM, counts[0], counts[1], counts[2]);
    }

    /** Returns the box from the first sample to the last. */
    public Box bounds() {
        return new Box(originM, positionOf(values.length - 1));
    }

    /** Returns the number of samples along an axis, from 0 for x to 2 for z. */
    public int count(int axis) {
        return counts[axis];
    }

    /** Returns the distance in {@link #values} between neighbours along an axis. */
    public int stride(int axis) {
        return axis == 0 ? 1 : axis == 1 ? counts[0] : counts[0] * counts[1];
    }

    public int coordinate(int index, int axis) {
        return index / stride(axis) % counts[axis];
    }

    public Vec3 positionOf(int index) {
        return originM.plus(new Vec3(coordinate(index, 0), coordinate(index, 1), coordinate(index, 2)).times(cellM));
    }

    public boolean onBorder(int index) {
        for (int axis = 0; axis < 3; axis++) {
            int coordinate = coordinate(index, axis);
            if (coordinate == 0 || coordinate == counts[axis] - 1) {
                return true;
            }
        }
        return false;
    }

    /** Returns the trilinearly interpolated value, clamped to the border. */
    public double at(Vec3 pointM) {
        double x = Scalars.clamp((pointM.x() - originM.x()) / cellM, 0, counts[0] - 1.001);
        double y = Scalars.clamp((pointM.y() - originM.y()) / cellM, 0, counts[1] - 1.001);
        double z = Scalars.clamp((pointM.z() - originM.z()) / cellM, 0, counts[2] - 1.001);
        int column = (int) x;
        int row = (int) y;
        int slice = (int) z;
        int first = column + row * stride(1) + slice * stride(2);
        return Scalars.mix(
                inSlice(first, x - column, y - row), inSlice(first + stride(2), x - column, y - row), z - slice);
    }

    private double inSlice(int first, double x, double y) {
        int above = first + counts[0];
        return Scalars.mix(
                Scalars.mix(values[first], values[first + 1], x), Scalars.mix(values[above], values[above + 1], x), y);
    }

    /** Returns the volume at half resolution, by averaging blocks of eight samples. */
    public Volume halved() {
        Vec3 origin = originM.plus(new Vec3(1, 1, 1).times(cellM / 2));
        Volume half = new Volume(origin, 2 * cellM, (counts[0] + 1) / 2, (counts[1] + 1) / 2, (counts[2] + 1) / 2);
        for (int z = 0; z < counts[2]; z++) {
            for (int y = 0; y < counts[1]; y++) {
                int from = z * stride(2) + y * stride(1);
                int to = z / 2 * half.stride(2) + y / 2 * half.stride(1);
                for (int x = 0; x < counts[0]; x++) {
                    half.values[to + x / 2] += values[from + x] / 8;
                }
            }
        }
        return half;
    }

    /** Returns a copy blurred along every axis by a two-sided exponential kernel of this standard deviation. */
    public Volume blurred(double deviationM) {
        double variance = deviationM * deviationM / (cellM * cellM);
        float kept = (float) (1 + (1 - Math.sqrt(1 + 2 * variance)) / variance);
        Volume result = new Volume(originM, cellM, counts, values.clone());
        for (int axis = 0; axis < 3; axis++) {
            int step = stride(axis);
            int block = step * counts[axis];
            for (int start = 0; start < values.length; start += block) {
                result.smooth(start, start + block, step, kept);
            }
        }
        return result;
    }

    private void smooth(int start, int end, int step, float kept) {
        for (int i = start + step; i < end; i++) {
            values[i] += kept * (values[i - step] - values[i]);
        }
        for (int i = end - step - 1; i >= start; i--) {
            values[i] += kept * (values[i + step] - values[i]);
        }
    }

    /** Returns, at each sample, the integral of this volume along a unit vector to the border. */
    public Volume integratedTowards(Vec3 direction) {
        double[] parts = {direction.x(), direction.y(), direction.z()};
        int main = 0;
        for (int axis = 1; axis < 3; axis++) {
            main = Math.abs(parts[axis]) > Math.abs(parts[main]) ? axis : main;
        }
        Volume sums = blank();
        int forward = parts[main] > 0 ? 1 : -1;
        int last = forward > 0 ? counts[main] - 1 : 0;
        for (int slice = last - forward; slice >= 0 && slice < counts[main]; slice -= forward) {
            integrateSlice(sums.values, parts, main, slice);
        }
        return sums;
    }

    /** Sets each sample to the integral where its ray meets the next slice, plus the step between them. */
    private void integrateSlice(float[] sums, double[] direction, int main, int slice) {
        int inner = main == 0 ? 1 : 0;
        int outer = main == 2 ? 1 : 2;
        double steps = 1 / Math.abs(direction[main]);
        float innerShare = (float) (Math.abs(direction[inner]) * steps);
        float outerShare = (float) (Math.abs(direction[outer]) * steps);
        float lengthM = (float) (steps * cellM);
        int innerStride = stride(inner);
        int toInner = direction[inner] > 0 ? innerStride : -innerStride;
        int toOuter = direction[outer] > 0 ? stride(outer) : -stride(outer);
        int toNext = direction[main] > 0 ? stride(main) : -stride(main);
        for (int row = 1; row < counts[outer] - 1; row++) {
            int start = slice * stride(main) + row * stride(outer);
            for (int column = 1; column < counts[inner] - 1; column++) {
                int here = start + column * innerStride;
                int next = here + toNext;
                float near = sums[next] + innerShare * (sums[next + toInner] - sums[next]);
                float far = sums[next + toOuter] + innerShare * (sums[next + toOuter + toInner] - sums[next + toOuter]);
                sums[here] = near + outerShare * (far - near) + values[here] * lengthM;
            }
        }
    }
}
