package spindrift.ocean.spectrum;

/** The directional spreading of waves about their heading (Donelan, Hamilton and Hui, 1985; Banner, 1990). */
public final class DirectionalSpreading {
    /** {@link #narrowness} is always below this. */
    static final double MAX_NARROWNESS = 2.5;

    private DirectionalSpreading() {}

    /** Returns the narrowness β at a frequency given as a multiple of the peak frequency. */
    public static double narrowness(double ratio) {
        if (ratio < 0.95) {
            return 2.61 * StrictMath.pow(Math.max(ratio, 0.56), 1.3);
        }
        return ratio < 1.6
                ? 2.28 * StrictMath.pow(ratio, -1.3)
                : StrictMath.pow(10, -0.4 + 0.8393 * StrictMath.pow(ratio, -1.134));
    }

    /** Returns the fraction of the variance per radian, at an angle of up to π from the heading. */
    public static double density(double narrowness, double angle) {
        return density(narrowness, angle, wrap(narrowness));
    }

    /** Returns the term that makes up for the variance beyond an angle of π. */
    static double wrap(double narrowness) {
        return StrictMath.exp(-2 * narrowness * Math.PI);
    }

    static double density(double narrowness, double angle, double wrap) {
        double growth = StrictMath.exp(narrowness * angle);
        double secant = 2 / (growth + 1 / growth);
        return 0.5 * narrowness * secant * secant * (1 + wrap) / (1 - wrap);
    }
}
