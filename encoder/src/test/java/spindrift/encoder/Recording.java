package spindrift.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import spindrift.core.sound.SoundSource;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;
import spindrift.encoder.video.SoundReader;

/** Stereo sound in memory, and measures of it. */
public record Recording(float[] left, float[] right) {
    public static final int RATE = 48_000;

    /** Reads a source to its end. */
    public static Recording of(SoundSource source) {
        assertThat(source.channels()).isEqualTo(2);
        float[][] all = new float[2][0];
        float[][] block = new float[2][100_003];
        for (int count = source.read(block, block[0].length); count > 0; count = source.read(block, block[0].length)) {
            for (int channel = 0; channel < 2; channel++) {
                all[channel] = Arrays.copyOf(all[channel], all[channel].length + count);
                System.arraycopy(block[channel], 0, all[channel], all[channel].length - count, count);
            }
        }
        return new Recording(all[0], all[1]);
    }

    /** Decodes a file with FFmpeg, to the length that the file states. */
    public static Recording of(Path file) {
        try (Handles handles = new Handles()) {
            long stated = new StreamDecoder(handles, file, AVMEDIA_TYPE_AUDIO)
                    .stream().duration();
            Recording decoded = of(new SoundReader(handles, file));
            assertThat((long) decoded.length()).isBetween(stated, stated + 1023);
            return decoded.samples(0, (int) stated);
        }
    }

    public int length() {
        return left.length;
    }

    public Recording samples(int from, int to) {
        Objects.checkFromToIndex(from, to, length());
        return new Recording(Arrays.copyOfRange(left, from, to), Arrays.copyOfRange(right, from, to));
    }

    public Recording between(double fromS, double toS) {
        return samples((int) (fromS * RATE), (int) (toS * RATE));
    }

    private double size(int i) {
        return Math.max(Math.abs(left[i]), Math.abs(right[i]));
    }

    public double peak() {
        return IntStream.range(0, length()).mapToDouble(this::size).max().orElseThrow();
    }

    /** Returns the time at which the sound first reaches half of its peak. */
    public double onsetS() {
        double half = peak() / 2;
        return IntStream.range(0, length())
                        .filter(i -> size(i) > half)
                        .findFirst()
                        .orElseThrow()
                / (double) RATE;
    }

    public double levelDb() {
        return 10 * Math.log10((meanProduct(left, left) + meanProduct(right, right)) / 2);
    }

    public double rightOverLeftDb() {
        return 10 * Math.log10(meanProduct(right, right) / meanProduct(left, left));
    }

    public double correlation() {
        return meanProduct(left, right) / Math.sqrt(meanProduct(left, left) * meanProduct(right, right));
    }

    public static double meanProduct(float[] first, float[] second) {
        double sum = 0;
        for (int i = 0; i < first.length; i++) {
            sum += first[i] * second[i];
        }
        return sum / first.length;
    }

    /** Returns the left channel's second difference at each sample, which is large at a click. */
    public double[] bends() {
        return IntStream.range(1, length() - 1)
                .mapToDouble(i -> Math.abs(left[i - 1] - 2.0 * left[i] + left[i + 1]))
                .toArray();
    }

    /** Returns the left channel's power at each of {@code size / 2} frequencies, by Welch's method. */
    public double[] spectrum(int size) {
        double[] power = new double[size / 2];
        double[] window = new double[size];
        Arrays.setAll(window, i -> 1 - Math.cos(2 * Math.PI * i / size));
        for (int start = 0; start + size <= length(); start += size / 2) {
            int first = start;
            double[] real = new double[size];
            double[] imaginary = new double[size];
            Arrays.setAll(real, i -> left[first + i] * window[i]);
            transform(real, imaginary);
            Arrays.setAll(power, i -> power[i] + real[i] * real[i] + imaginary[i] * imaginary[i]);
        }
        return power;
    }

    public double centroidHz() {
        double[] power = spectrum(4096);
        return IntStream.range(0, power.length)
                        .mapToDouble(i -> power[i] * i * RATE / 4096)
                        .sum()
                / Arrays.stream(power).sum();
    }

    /** Returns the left channel's highest autocorrelation at any lag of 20 ms or more. A perfect repeat gives 1. */
    public double strongestEcho() {
        int size = 2 * Integer.highestOneBit(length());
        double[] real = new double[size];
        double[] imaginary = new double[size];
        // Differences whiten it, so that slow rumble does not match itself by chance.
        Arrays.setAll(real, i -> i + 1 < size / 2 ? left[i + 1] - left[i] : 0);
        transform(real, imaginary);
        Arrays.setAll(real, i -> real[i] * real[i] + imaginary[i] * imaginary[i]);
        Arrays.fill(imaginary, 0);
        transform(real, imaginary);
        return Arrays.stream(real, RATE / 50, size / 2).map(Math::abs).max().orElseThrow() / real[0];
    }

    /** A decimation-in-frequency FFT, independent of the synthesiser's own. */
    private static void transform(double[] real, double[] imaginary) {
        int size = real.length;
        for (int half = size / 2; half > 0; half /= 2) {
            double stepCos = Math.cos(Math.PI / half);
            double stepSin = -Math.sin(Math.PI / half);
            for (int start = 0; start < size; start += 2 * half) {
                double cos = 1;
                double sin = 0;
                for (int i = start; i < start + half; i++) {
                    double x = real[i] - real[i + half];
                    double y = imaginary[i] - imaginary[i + half];
                    real[i] += real[i + half];
                    imaginary[i] += imaginary[i + half];
                    real[i + half] = x * cos - y * sin;
                    imaginary[i + half] = x * sin + y * cos;
                    double turned = cos * stepCos - sin * stepSin;
                    sin = cos * stepSin + sin * stepCos;
                    cos = turned;
                }
            }
        }
        for (double[] part : List.of(real, imaginary)) {
            double[] shuffled = part.clone();
            Arrays.setAll(part, i -> shuffled[Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(size) + 1)]);
        }
    }
}
