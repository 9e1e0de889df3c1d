package spindrift.core.noise;

import static spindrift.core.math.Scalars.clamp;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Packs four noise fields into the channels of an RGBA texture. */
public final class NoiseTextures {
    private static final int CHANNELS = 4;

    private NoiseTextures() {}

    /** Samples a field over the unit square, at the centres of {@code side} by {@code side} texels. */
    public static float[] sample(int side, DoubleBinaryOperator field) {
        float[] values = new float[side * side];
        IntStream.range(0, side).parallel().forEach(y -> {
            for (int x = 0; x < side; x++) {
                values[y * side + x] = (float) field.applyAsDouble((x + 0.5) / side, (y + 0.5) / side);
            }
        });
        return values;
    }

    /** Equalises each channel's histogram, so that a threshold t keeps exactly a fraction 1 - t of the texels. */
    public static byte[] equalised(List<float[]> channels) {
        return interleaved(channels, values -> {
            float[] sorted = values.clone();
            Arrays.sort(sorted);
            float[] steps = new float[255];
            for (int i = 0; i < steps.length; i++) {
                steps[i] = sorted[(int) ((i + 1L) * sorted.length / 256)];
            }
            return value -> Math.abs(Arrays.binarySearch(steps, (float) value) + 1);
        });
    }

    /** Stores each value's deviation from the mean, with 0 and 1 at three standard deviations. */
    public static byte[] standardised(List<float[]> channels) {
        return interleaved(channels, values -> {
            double sum = 0;
            double squares = 0;
            for (float value : values) {
                sum += value;
                squares += (double) value * value;
            }
            double mean = sum / values.length;
            double deviation = Math.sqrt(squares / values.length - mean * mean);
            return value -> clamp(128 + (value - mean) / deviation * 255 / 6, 0, 255);
        });
    }

    private static byte[] interleaved(List<float[]> channels, Function<float[], DoubleUnaryOperator> coding) {
        byte[] texels = new byte[channels.get(0).length * CHANNELS];
        IntStream.range(0, CHANNELS).parallel().forEach(channel -> {
            float[] values = channels.get(channel);
            DoubleUnaryOperator code = coding.apply(values);
            for (int i = 0; i < values.length; i++) {
                texels[i * CHANNELS + channel] = (byte) (int) code.applyAsDouble(values[i]);
            }
        });
        return texels;
    }
}
