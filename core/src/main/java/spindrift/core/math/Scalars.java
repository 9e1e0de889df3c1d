package spindrift.core.math;

/** The GLSL built-ins that Java lacks. */
public final class Scalars {
    public static final double TAU = 2 * Math.PI;

    private Scalars() {}

    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }

    public static double mix(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }

    /** Eases from 0 at {@code from} to 1 at {@code to}. Unlike in GLSL, the edges may be in either order. */
    public static double smoothstep(double from, double to, double value) {
        double fraction = clamp((value - from) / (to - from), 0, 1);
        return fraction * fraction * (3 - 2 * fraction);
    }

    public static double fract(double value) {
        return value - Math.floor(value);
    }

    /** Wraps an angle to the range from 0 up to 360. */
    public static double wrapDegrees(double degrees) {
        return degrees - 360 * Math.floor(degrees / 360);
    }
}
