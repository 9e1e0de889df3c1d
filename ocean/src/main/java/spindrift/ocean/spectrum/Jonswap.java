package spindrift.ocean.spectrum;

/**
 * The JONSWAP frequency spectrum (Hasselmann et al., 1973).
 *
 * @param alpha the Phillips constant, which scales the variance
 * @param peakOmega the peak's angular frequency, in radians a second
 * @param gamma how much the peak is sharpened
 */
public record Jonswap(double alpha, double peakOmega, double gamma) {
    public static final double GRAVITY = 9.81;

    private static final double WIND_SEA_GAMMA = 3.3;
    private static final double SWELL_GAMMA = 7;
    /** The dimensionless fetch of a fully developed sea. */
    private static final double DEVELOPED_FETCH = 17000;
    /** The minimum wind speed. Below it the peak is shorter than any drawn wave, and 0 would divide by zero. */
    private static final double CALM_MPS = 0.1;

    private static final double WIND_SEA_AREA = shapeArea(WIND_SEA_GAMMA);
    private static final double SWELL_AREA = shapeArea(SWELL_GAMMA);

    /** Returns the spectrum that a wind raises over a fetch, with its height multiplied by {@code gain}. */
    public static Jonswap windSea(double windSpeedMps, double fetchM, double gain) {
        double wind = Math.max(windSpeedMps, CALM_MPS);
        double fetch = Math.min(GRAVITY * fetchM / (wind * wind), DEVELOPED_FETCH);
        double alpha = 0.076 * StrictMath.pow(fetch, -0.22);
        return new Jonswap(alpha * gain * gain, 22 * GRAVITY / wind / StrictMath.cbrt(fetch), WIND_SEA_GAMMA);
    }

    /** Returns a narrow spectrum scaled to a swell's height. */
    public static Jonswap of(Swell swell) {
        double peakOmega = 2 * Math.PI / swell.periodS();
        double variance = swell.heightM() * swell.heightM() / 16;
        return new Jonswap(variance / new Jonswap(1, peakOmega, SWELL_GAMMA).variance(), peakOmega, SWELL_GAMMA);
    }

    /** Returns the height variance per unit of angular frequency. */
    public double density(double omega) {
        return scale() / peakOmega * shape(omega / peakOmega, gamma);
    }

    /** Returns a bound on {@link #density}, which is far quicker to compute. */
    double densityBound(double omega) {
        double squared = omega * omega;
        return gamma * alpha * GRAVITY * GRAVITY / (squared * squared * omega);
    }

    /** Returns the variance of the surface's height, in square metres. */
    public double variance() {
        return scale()
                * (gamma == WIND_SEA_GAMMA ? WIND_SEA_AREA : gamma == SWELL_GAMMA ? SWELL_AREA : shapeArea(gamma));
    }

    private double scale() {
        double squared = peakOmega * peakOmega;
        return alpha * GRAVITY * GRAVITY / (squared * squared);
    }

    private static double shape(double ratio, double gamma) {
        double offPeak = (ratio - 1) / (ratio <= 1 ? 0.07 : 0.09);
        double fourth = ratio * ratio * ratio * ratio;
        double sharpening = StrictMath.pow(gamma, StrictMath.exp(-offPeak * offPeak / 2));
        return StrictMath.exp(-1.25 / fourth) / (fourth * ratio) * sharpening;
    }

    private static double shapeArea(double gamma) {
        double step = 0.005;
        double area = 0;
        for (int i = 0; i < 4000; i++) {
            area += shape((i + 0.5) * step, gamma) * step;
        }
        return area;
    }
}
