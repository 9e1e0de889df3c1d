package spindrift.golden.ruler;

import java.util.function.DoubleBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.engine.criteria.Region;
import spindrift.engine.frame.Frame;

/** A single-channel image of a region, with one float for each pixel. */
final class Plane {
    /** Computes a value from a pixel's 8-bit levels. */
    @FunctionalInterface
    interface Shade {
        double of(int red, int green, int blue);
    }

    /** Luma, with BT.709's weights applied to the stored levels. */
    static final Shade LUMA = (red, green, blue) -> 0.2126 * red + 0.7152 * green + 0.0722 * blue;

    final int width;
    final int height;
    private final float[] values;

    private Plane(int width, int height, IntToDoubleFunction valueAt) {
        this.width = width;
        this.height = height;
        values = new float[width * height];
        for (int index = 0; index < values.length; index++) {
            values[index] = (float) valueAt.applyAsDouble(index);
        }
    }

    static Plane of(Frame frame, Region region, Shade shade) {
        Region.Box box = region.in(frame.size());
        byte[] rgb = frame.rgb();
        return new Plane(box.width(), box.height(), index -> {
            int at = Frame.CHANNELS
                    * ((box.y() + index / box.width()) * frame.size().width() + box.x() + index % box.width());
            return shade.of(rgb[at] & 0xff, rgb[at + 1] & 0xff, rgb[at + 2] & 0xff);
        });
    }

    /** Returns a pixel's value, with coordinates clamped to the border. */
    float at(int x, int y) {
        return values[Math.max(0, Math.min(y, height - 1)) * width + Math.max(0, Math.min(x, width - 1))];
    }

    Plane with(Plane other, DoubleBinaryOperator join) {
        return new Plane(width, height, index -> join.applyAsDouble(values[index], other.values[index]));
    }

    /** Reduces the square of a given radius around each pixel, as a row pass and then a column pass. */
    Plane folded(int reach, DoubleBinaryOperator fold) {
        return foldedAlong(1, 0, reach, fold).foldedAlong(0, 1, reach, fold);
    }

    private Plane foldedAlong(int stepX, int stepY, int reach, DoubleBinaryOperator fold) {
        return new Plane(width, height, index -> {
            double result = values[index];
            for (int away = 1; away <= reach; away++) {
                result = fold.applyAsDouble(result, at(index % width + away * stepX, index / width + away * stepY));
                result = fold.applyAsDouble(result, at(index % width - away * stepX, index / width - away * stepY));
            }
            return result;
        });
    }

    /** Returns a box blur of a given radius. */
    Plane blurred(int reach) {
        Plane sums = folded(reach, Double::sum);
        return new Plane(width, height, index -> sums.values[index] / Math.pow(2 * reach + 1, 2));
    }

    DoubleStream stream() {
        return IntStream.range(0, values.length).mapToDouble(index -> values[index]);
    }

    double mean() {
        return stream().sum() / values.length;
    }

    double rootMeanSquare() {
        return Math.sqrt(stream().map(value -> value * value).sum() / values.length);
    }
}
