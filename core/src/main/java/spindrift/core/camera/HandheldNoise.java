package spindrift.core.camera;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;

/**
 * Handheld camera motion on six axes, each a sum of sines at random frequencies. It never repeats, is smooth, and has
 * no frequency that aliases at 24 fps. It models slow drift, bursts of quicker corrections, and a faint tremor.
 */
final class HandheldNoise {
    private static final int SINES = 40;
    private static final double LOWEST_HZ = 0.1;
    private static final double HIGHEST_HZ = 10;

    /** The operator corrects any drift that is slower than this. */
    private static final double CORRECTED_HZ = 0.18;

    /** The camera's weight damps what is faster than this. */
    private static final double DAMPED_HZ = 0.5;

    private static final double DAMPING_POWER = 1.4;
    private static final double TREMOR_HZ = 8;

    /** The width of the tremor's peak, as a natural logarithm of frequency. */
    private static final double TREMOR_WIDTH = 0.2;

    /** Faster motion than this comes in bursts. */
    private static final double BURST_MIN_HZ = 1;

    private static final List<Double> BURST_ENVELOPE_HZ = List.of(0.13, 0.31);
    private static final double BURST_DEPTH = 0.35;

    // The root mean square amplitude of each axis.
    private static final double YAW_DEG = 0.35;
    private static final double PITCH_DEG = 0.3;
    private static final double ROLL_DEG = 0.2;
    private static final double SWAY_M = 0.012;
    private static final double BOB_M = 0.007;

    private record Harmonic(double hz, double phase, double amplitude) {
        double at(double timeS) {
            return amplitude * StrictMath.sin(Scalars.TAU * Scalars.fract(hz * timeS + phase));
        }
    }

    private final List<Harmonic> burstEnvelope;
    private final List<List<Harmonic>> axes;

    HandheldNoise(long seed) {
        RandomStream random = new RandomStream(seed);
        burstEnvelope = BURST_ENVELOPE_HZ.stream()
                .map(hz -> new Harmonic(hz, random.unit(), BURST_DEPTH))
                .toList();
        axes = List.of(
                axis(random, HandheldNoise::rotationAmplitude, YAW_DEG),
                axis(random, HandheldNoise::rotationAmplitude, PITCH_DEG),
                axis(random, HandheldNoise::rotationAmplitude, ROLL_DEG),
                axis(random, HandheldNoise::translationAmplitude, SWAY_M),
                axis(random, HandheldNoise::translationAmplitude, BOB_M),
                axis(random, HandheldNoise::translationAmplitude, SWAY_M));
    }

    Shake.ShakeOffset at(double timeS, double amount) {
        double burstGain = 1 + sum(burstEnvelope, timeS, 1);
        double[] moved = axes.stream()
                .mapToDouble(axis -> amount * sum(axis, timeS, burstGain))
                .toArray();
        return new Shake.ShakeOffset(moved[0], moved[1], moved[2], new Vec3(moved[3], moved[4], moved[5]));
    }

    private static double sum(List<Harmonic> sines, double timeS, double burstGain) {
        double sum = 0;
        for (Harmonic sine : sines) {
            sum += sine.at(timeS) * (sine.hz > BURST_MIN_HZ ? burstGain : 1);
        }
        return sum;
    }

    /** Returns one axis's sines, one in each band of equal logarithmic width. */
    private static List<Harmonic> axis(RandomStream random, DoubleUnaryOperator heightAtHz, double rootMeanSquare) {
        double[] hz = IntStream.range(0, SINES)
                .mapToDouble(band -> LOWEST_HZ * StrictMath.pow(HIGHEST_HZ / LOWEST_HZ, (band + random.unit()) / SINES))
                .toArray();
        double meanSquare = DoubleStream.of(hz).map(heightAtHz).reduce(0, (sum, height) -> sum + height * height / 2);
        double scale = rootMeanSquare / Math.sqrt(meanSquare);
        return DoubleStream.of(hz)
                .mapToObj(each -> new Harmonic(each, random.unit(), scale * heightAtHz.applyAsDouble(each)))
                .toList();
    }

    private static double rotationAmplitude(double hz) {
        double uncorrected = hz / StrictMath.hypot(hz, CORRECTED_HZ);
        double fromTremor = StrictMath.log(hz / TREMOR_HZ) / TREMOR_WIDTH;
        return uncorrected
                * (1 + StrictMath.exp(-fromTremor * fromTremor))
                / StrictMath.hypot(1, StrictMath.pow(hz / DAMPED_HZ, DAMPING_POWER));
    }

    /** Returns the translation spectrum, which falls off sooner: a body moves more slowly than a wrist. */
    private static double translationAmplitude(double hz) {
        return rotationAmplitude(hz) / StrictMath.hypot(1, hz / DAMPED_HZ);
    }
}
