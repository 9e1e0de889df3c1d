package spindrift.core.math;

/** The curvature of the planet, which sets the horizon. */
public final class Earth {
    public static final double RADIUS_M = 6_360_000;

    private Earth() {}

    /** Returns how far the sea lies below the tangent plane at a distance. */
    public static double dropM(double distanceM) {
        return distanceM * distanceM / (2 * RADIUS_M);
    }

    public static double horizonDistanceM(double heightM) {
        return Math.sqrt(2 * RADIUS_M * Math.max(heightM, 0));
    }

    /** Returns the sine of the horizon's elevation, which is negative. */
    public static double horizonSine(double heightM) {
        double slope = horizonDistanceM(heightM) / RADIUS_M;
        return -slope / Math.sqrt(1 + slope * slope);
    }
}
