package spindrift.world.sound;

import java.util.Arrays;
import spindrift.core.math.Scalars;

/** A radix-2 inverse FFT of one size, which gives the same bits on every machine. */
final class AudioFft {
    private final int size;
    private final double[] cosines;
    private final double[] sines;

    /** Creates a transform. The size must be a power of two. */
    AudioFft(int size) {
        this.size = size;
        cosines = new double[size / 2];
        sines = new double[size / 2];
        Arrays.setAll(cosines, i -> StrictMath.cos(Scalars.TAU * i / size));
        Arrays.setAll(sines, i -> StrictMath.sin(Scalars.TAU * i / size));
    }

    /** Returns the input index of a frequency bin. The input is in bit-reversed order. */
    int bitReversed(int bin) {
        return Integer.reverse(bin) >>> (Integer.numberOfLeadingZeros(size) + 1);
    }

    /** Transforms frequency coefficients to time-ordered samples, in place. */
    void inverse(double[] real, double[] imaginary) {
        for (int half = 1; half < size; half *= 2) {
            int stride = size / (2 * half);
            for (int start = 0; start < size; start += 2 * half) {
                for (int i = 0; i < half; i++) {
                    int low = start + i;
                    int high = low + half;
                    double turnedReal = real[high] * cosines[i * stride] - imaginary[high] * sines[i * stride];
                    double turnedImaginary = real[high] * sines[i * stride] + imaginary[high] * cosines[i * stride];
                    real[high] = real[low] - turnedReal;
                    imaginary[high] = imaginary[low] - turnedImaginary;
                    real[low] += turnedReal;
                    imaginary[low] += turnedImaginary;
                }
            }
        }
    }
}
