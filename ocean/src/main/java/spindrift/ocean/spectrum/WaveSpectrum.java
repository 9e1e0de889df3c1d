package spindrift.ocean.spectrum;

import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;

/** The amplitudes of all drawn waves. Only phases are random, so every seed gives the requested wave height. */
public record WaveSpectrum(WaveTrain wind, WaveTrain swell) {
    private static final double FULL_CHOP = 1.2;
    /** The limit on chop times the slope's deviation. Above it, crests fold over themselves. */
    private static final double MAX_CHOP_SLOPE = 0.29;

    public static WaveSpectrum of(SeaState sea) {
        return new WaveSpectrum(WaveTrain.windSea(sea), WaveTrain.swell(sea.swell()));
    }

    /** Returns each wave's amplitude in metres, from the mean level to the crest, in rows of {@link Cascade#MODES}. */
    public double[] amplitudes(Cascade cascade) {
        return amplitudes(cascade, 0, Cascade.MODES);
    }

    /** Returns the amplitudes of the waves whose larger harmonic is in a range, and 0 for the others. */
    public double[] amplitudes(Cascade cascade, int fromHarmonic, int toHarmonic) {
        ToDoubleFunction<Vec2> ofWind = wind.densities();
        ToDoubleFunction<Vec2> ofSwell = swell.densities();
        ToDoubleFunction<Vec2> density = wave -> ofWind.applyAsDouble(wave) + ofSwell.applyAsDouble(wave);
        double[] amplitudes = new double[Cascade.MODES * Cascade.MODES];
        for (int mode = 0; mode < amplitudes.length; mode++) {
            int harmonic = Math.max(Math.abs(Cascade.columnOf(mode)), Math.abs(Cascade.rowOf(mode)));
            if (harmonic >= fromHarmonic && harmonic < toHarmonic) {
                amplitudes[mode] = amplitude(cascade, Cascade.columnOf(mode), Cascade.rowOf(mode), density);
            }
        }
        return amplitudes;
    }

    /** Returns a harmonic from which on all of a cascade's waves are lower than an amplitude. */
    public int harmonicBelow(Cascade cascade, double amplitudeM) {
        return IntStream.range(1, Cascade.MODES)
                .filter(harmonic -> {
                    double k = Math.max(harmonic * cascade.stepK(), cascade.lowK()) - 0.75 * cascade.stepK();
                    return Math.sqrt(2 * (wind.densityBound(k) + swell.densityBound(k))) * cascade.stepK() < amplitudeM;
                })
                .findFirst()
                .orElse(Cascade.MODES);
    }

    private static double amplitude(Cascade cascade, int i, int j, ToDoubleFunction<Vec2> density) {
        if (cascade.turnsPerLoop(i, j) == 0) {
            return 0;
        }
        // The peak of a long sea is narrower than the step between waves, so those cells are averaged.
        int furthest = Math.max(Math.abs(i), Math.abs(j));
        int taps = furthest <= 6 ? 8 : furthest <= 16 ? 3 : 1;
        double sum = 0;
        for (int row = 0; row < taps; row++) {
            for (int column = 0; column < taps; column++) {
                Vec2 wave =
                        new Vec2(i - 0.5 + (column + 0.5) / taps, j - 0.5 + (row + 0.5) / taps).times(cascade.stepK());
                sum += density.applyAsDouble(wave);
            }
        }
        return Math.sqrt(2 * sum) * cascade.stepK() / taps;
    }

    /** Returns the mean squared slope that a cascade adds, over both axes. */
    public double slopeVariance(Cascade cascade) {
        return wind.variance(cascade, 1) + swell.variance(cascade, 1);
    }

    /** Returns the horizontal displacement, as a multiple of that of linear theory. It sharpens crests. */
    public double chop() {
        double variance = Cascade.ALL.stream().mapToDouble(this::slopeVariance).sum();
        return Math.min(FULL_CHOP, MAX_CHOP_SLOPE / Math.sqrt(variance));
    }
}
