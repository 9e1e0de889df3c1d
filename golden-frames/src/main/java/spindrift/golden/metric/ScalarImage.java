package spindrift.golden.metric;

import java.util.function.DoubleBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.criteria.Region;
import spindrift.core.frame.Frame;

/** A single-channel image of a region, with one float for each pixel. */
final class ScalarImage {
    /** Computes a value from a pixel's 8-bit levels. */
    @FunctionalInterface
    interface PixelFunction {
        double of(int red, int green, int blue);
    }

    /** Luma, with BT.709's weights applied to the stored levels. */
    static final PixelFunction LUMA = (red, green, blue) -> 0.2126 * red + 0.7152 * green + 0.0722 * blue;

    final int width;
    final int height;
    private final float[] values;

    private ScalarImage(int width, int height, IntToDoubleFunction valueAt) {
        this.width = width;
        this.height = height;
        values = new float[width * height];
        for (int index = 0; index < values.length; index++) {
            values[index] = (float) valueAt.applyAsDouble(index);
        }
    }

    static ScalarImage of(Frame frame, Region region, PixelFunction function) {
        Region.PixelBox box = region.toPixels(frame.size());
        byte[] rgb = frame.rgb();
        return new ScalarImage(box.width(), box.height(), index -> {
            int at = Frame.CHANNELS
                    * ((box.y() + index / box.width()) * frame.size().width() + box.x() + index % box.width());
            return function.of(rgb[at] & 0xff, rgb[at + 1] & 0xff, rgb[at + 2] & 0xff);
        });
    }

    /** Returns a pixel's value, with coordinates clamped to the border. */
    float at(int x, int y) {
        return values[Math.max(0, Math.min(y, height - 1)) * width + Math.max(0, Math.min(x, width - 1))];
    }

    ScalarImage with(ScalarImage other, DoubleBinaryOperator join) {
        return new ScalarImage(width, height, index -> join.applyAsDouble(values[index], other.values[index]));
    }

    /** Reduces the square of a given radius around each pixel, as a row pass and then a column pass. */
    ScalarImage folded(int radius, DoubleBinaryOperator fold) {
        return foldedAlong(1, 0, radius, fold).foldedAlong(0, 1, radius, fold);
    }

    private ScalarImage foldedAlong(int stepX, int stepY, int radius, DoubleBinaryOperator fold) {
        return new ScalarImage(width, height, index -> {
            double result = values[index];
            for (int away = 1; away <= radius; away++) {
                result = fold.applyAsDouble(result, at(index % width + away * stepX, index / width + away * stepY));
                result = fold.applyAsDouble(result, at(index % width - away * stepX, index / width - away * stepY));
            }
            return result;
        });
    }

    /** Returns a box blur of a given radius. */
    ScalarImage blurred(int radius) {
        ScalarImage sums = folded(radius, Double::sum);
        return new ScalarImage(width, height, index -> sums.values[index] / Math.pow(2 * radius + 1, 2));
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
