package spindrift.core.curve;

/** A cubic Hermite segment, as a polynomial in a parameter from 0 to 1. */
public record Cubic(double constant, double linear, double square, double cube) {
    /** Creates a segment from its end values, and its end slopes per unit of the parameter. */
    public static Cubic between(double from, double to, double fromSlope, double toSlope) {
        double rise = to - from;
        return new Cubic(from, fromSlope, 3 * rise - 2 * fromSlope - toSlope, fromSlope + toSlope - 2 * rise);
    }

    /**
     * Returns the slope at a joint that lets neither segment overshoot: a weighted harmonic mean of their average
     * slopes, or 0 at a peak or a hold (Fritsch and Butland, 1984).
     */
    public static double monotoneSlope(double riseBefore, double spanBefore, double riseAfter, double spanAfter) {
        if (riseBefore * riseAfter <= 0) {
            return 0;
        }
        double weightBefore = spanBefore + 2 * spanAfter;
        double weightAfter = spanAfter + 2 * spanBefore;
        return (weightBefore + weightAfter)
                / (weightBefore * spanBefore / riseBefore + weightAfter * spanAfter / riseAfter);
    }

    public double at(double fraction) {
        return constant + fraction * (linear + fraction * (square + fraction * cube));
    }

    public double slopeAt(double fraction) {
        return linear + fraction * (2 * square + fraction * 3 * cube);
    }

    /** Returns the integral from 0. */
    public double integralTo(double fraction) {
        return fraction * (constant + fraction * (linear / 2 + fraction * (square / 3 + fraction * cube / 4)));
    }
}
