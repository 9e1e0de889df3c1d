package spindrift.ocean.spectrum;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * The directional spectrum of either the wind sea or the swell. amplitudes.comp has the same formulas.
 *
 * @param heading the unit direction of travel
 * @param minNarrowness a floor under {@link DirectionalSpreading#narrowness}
 */
public record WaveTrain(Jonswap spectrum, Vec2 heading, double minNarrowness) {
    /** The longest period that the largest cascade holds. */
    private static final double LONGEST_PERIOD_S = 15;

    /** Returns the wind sea. Short waves spread less than measured, or they would show no wind direction. */
    static WaveTrain windSea(SeaState sea) {
        return new WaveTrain(drawable(sea.windSea()), Vec2.ofBearing(sea.windFromDeg() + 180), 1);
    }

    static WaveTrain swell(Swell swell) {
        return new WaveTrain(drawable(Jonswap.of(swell)), Vec2.ofBearing(swell.fromDeg() + 180), 6);
    }

    /** Limits the peak period to the longest that fits the tile, keeping the wave height. */
    private static Jonswap drawable(Jonswap spectrum) {
        double peakOmega = Math.max(spectrum.peakOmega(), Scalars.TAU / LONGEST_PERIOD_S);
        double alpha = spectrum.alpha() * StrictMath.pow(peakOmega / spectrum.peakOmega(), 4);
        return new Jonswap(alpha, peakOmega, spectrum.gamma());
    }

    /** The terms of the density that depend only on the wavenumber, and not on the direction. */
    private record RadialTerms(double omega, double density, double narrowness, double wrap) {}

    /**
     * Returns a function from a wave vector to the height variance per unit area of the wavenumber plane. Many waves of
     * a grid share a wavenumber, so the function keeps their common terms. It is for one thread.
     */
    ToDoubleFunction<Vec2> densities() {
        Map<Double, RadialTerms> byWavenumber = new HashMap<>();
        return wave -> {
            double k = wave.length();
            RadialTerms radial = byWavenumber.computeIfAbsent(k, this::radialTerms);
            if (radial.density == 0) {
                return 0;
            }
            double angle = StrictMath.acos(Scalars.clamp(wave.dot(heading) / k, -1, 1));
            return radial.density
                    * DirectionalSpreading.density(radial.narrowness, angle, radial.wrap)
                    * Jonswap.GRAVITY
                    / (2 * radial.omega * k);
        };
    }

    private RadialTerms radialTerms(double k) {
        double omega = Math.sqrt(Jonswap.GRAVITY * k);
        double narrowness = narrowness(omega);
        return new RadialTerms(omega, spectrum.density(omega), narrowness, DirectionalSpreading.wrap(narrowness));
    }

    /** Returns a bound on {@link #densities} at a wavenumber and all higher ones. */
    double densityBound(double k) {
        double omega = Math.sqrt(Jonswap.GRAVITY * k);
        double spreading = 0.51 * Math.max(DirectionalSpreading.MAX_NARROWNESS, minNarrowness);
        return spectrum.densityBound(omega) * spreading * Jonswap.GRAVITY / (2 * omega * k);
    }

    private double narrowness(double omega) {
        return Math.max(DirectionalSpreading.narrowness(omega / spectrum.peakOmega()), minNarrowness);
    }

    /** Returns the variance of a cascade's height, with each wave weighted by a power of its wavenumber. */
    public double variance(Cascade cascade, double power) {
        return integral(cascade, power, omega -> 1);
    }

    /** Returns that variance with each wave also weighted by the squared cosine of its angle from the heading. */
    public double varianceAlongHeading(Cascade cascade, double power) {
        int steps = 12;
        double step = Math.PI / steps;
        return integral(cascade, power, omega -> {
            double narrowness = narrowness(omega);
            double fraction = 0;
            for (int i = 0; i < steps; i++) {
                double cosine = StrictMath.cos((i + 0.5) * step);
                fraction += 2
                        * step
                        * DirectionalSpreading.density(narrowness, (i + 0.5) * step)
                        * StrictMath.pow(cosine, 4);
            }
            return fraction;
        });
    }

    private double integral(Cascade cascade, double power, DoubleUnaryOperator weight) {
        int steps = 64;
        double low = Math.sqrt(Jonswap.GRAVITY * cascade.lowK());
        double step = (Math.sqrt(Jonswap.GRAVITY * cascade.highK()) - low) / steps;
        double sum = 0;
        for (int i = 0; i < steps; i++) {
            double omega = low + (i + 0.5) * step;
            sum += spectrum.density(omega)
                    * StrictMath.pow(omega * omega / Jonswap.GRAVITY, 2 * power)
                    * weight.applyAsDouble(omega);
        }
        return sum * step;
    }
}
