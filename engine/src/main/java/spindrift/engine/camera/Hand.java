package spindrift.engine.camera;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.engine.noise.RandomStream;

/**
 * Handheld camera motion on six axes, each a sum of sines at random frequencies. It never repeats, is smooth, and has
 * no frequency that aliases at 24 fps. It models slow drift, bursts of quicker corrections, and a faint tremor.
 */
final class Hand {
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
    private static final double RESTLESS_HZ = 1;

    private static final List<Double> SPELLS_HZ = List.of(0.13, 0.31);
    private static final double SPELL_DEPTH = 0.35;

    // The root mean square amplitude of each axis.
    private static final double YAW_DEG = 0.35;
    private static final double PITCH_DEG = 0.3;
    private static final double ROLL_DEG = 0.2;
    private static final double SWAY_M = 0.012;
    private static final double BOB_M = 0.007;

    private record Sine(double hz, double phase, double height) {
        double at(double timeS) {
            return height * StrictMath.sin(Scalars.TAU * Scalars.fract(hz * timeS + phase));
        }
    }

    private final List<Sine> spells;
    private final List<List<Sine>> axes;

    Hand(long seed) {
        RandomStream random = new RandomStream(seed);
        spells = SPELLS_HZ.stream()
                .map(hz -> new Sine(hz, random.unit(), SPELL_DEPTH))
                .toList();
        axes = List.of(
                axis(random, Hand::turning, YAW_DEG),
                axis(random, Hand::turning, PITCH_DEG),
                axis(random, Hand::turning, ROLL_DEG),
                axis(random, Hand::swaying, SWAY_M),
                axis(random, Hand::swaying, BOB_M),
                axis(random, Hand::swaying, SWAY_M));
    }

    Shake.Jolt at(double timeS, double amount) {
        double unrest = 1 + sum(spells, timeS, 1);
        double[] moved = axes.stream()
                .mapToDouble(axis -> amount * sum(axis, timeS, unrest))
                .toArray();
        return new Shake.Jolt(moved[0], moved[1], moved[2], new Vec3(moved[3], moved[4], moved[5]));
    }

    private static double sum(List<Sine> sines, double timeS, double unrest) {
        double sum = 0;
        for (Sine sine : sines) {
            sum += sine.at(timeS) * (sine.hz > RESTLESS_HZ ? unrest : 1);
        }
        return sum;
    }

    /** Returns one axis's sines, one in each band of equal logarithmic width. */
    private static List<Sine> axis(RandomStream random, DoubleUnaryOperator heightAtHz, double rootMeanSquare) {
        double[] hz = IntStream.range(0, SINES)
                .mapToDouble(band -> LOWEST_HZ * StrictMath.pow(HIGHEST_HZ / LOWEST_HZ, (band + random.unit()) / SINES))
                .toArray();
        double meanSquare = DoubleStream.of(hz)
                .map(heightAtHz)
                .map(height -> height * height / 2)
                .reduce(0, Double::sum);
        double scale = rootMeanSquare / Math.sqrt(meanSquare);
        return DoubleStream.of(hz)
                .mapToObj(each -> new Sine(each, random.unit(), scale * heightAtHz.applyAsDouble(each)))
                .toList();
    }

    private static double turning(double hz) {
        double uncorrected = hz / StrictMath.hypot(hz, CORRECTED_HZ);
        double fromTremor = StrictMath.log(hz / TREMOR_HZ) / TREMOR_WIDTH;
        return uncorrected
                * (1 + StrictMath.exp(-fromTremor * fromTremor))
                / StrictMath.hypot(1, StrictMath.pow(hz / DAMPED_HZ, DAMPING_POWER));
    }

    /** Returns the translation spectrum, which falls off sooner: a body moves more slowly than a wrist. */
    private static double swaying(double hz) {
        return turning(hz) / StrictMath.hypot(1, hz / DAMPED_HZ);
    }
}
