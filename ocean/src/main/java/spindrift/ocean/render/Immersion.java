package spindrift.ocean.render;

import spindrift.core.math.Scalars;

/** The eye's height above the water's surface directly below it, which is negative under water. */
record Immersion(double clearanceM) {
    /** An eye above every wave. */
    static final Immersion DRY = new Immersion(Double.POSITIVE_INFINITY);

    /** The variant of surface.frag for an eye that {@link #isWet}. */
    static final String WET_VARIANT = "WET";

    /** Within this distance of the surface, a steep wave may cross the dome of dome_port.glsl. */
    private static final double WATERLINE_M = 0.75;

    /** Returns whether any of the image may be under water. */
    boolean isWet() {
        return clearanceM < WATERLINE_M;
    }

    /** Returns whether all of the image is under water. */
    boolean isUnder() {
        return clearanceM < -WATERLINE_M;
    }

    /** Returns a factor for the sun's glare, which covers the whole image and so fades before water is in view. */
    double glareFactor() {
        return Scalars.smoothstep(0.4 * WATERLINE_M, WATERLINE_M, clearanceM);
    }
}
