package spindrift.ocean.render;

import spindrift.engine.math.Scalars;

/**
 * How an eye stands to the water.
 *
 * @param clearanceM its height over the surface right under it, which is negative under water
 */
record Immersion(double clearanceM) {
    /** Above every wave. */
    static final Immersion DRY = new Immersion(Double.POSITIVE_INFINITY);

    /** The variant of surface.frag for an eye that {@link #isWet}. */
    static final String WET_VARIANT = "WET";

    /** Within this of the surface, a steep wave may cross the dome of port.glsl. */
    private static final double WATERLINE_M = 0.75;

    /** Whether any of the picture may be under water. */
    boolean isWet() {
        return clearanceM < WATERLINE_M;
    }

    /** Whether all of it is. */
    boolean isUnder() {
        return clearanceM < -WATERLINE_M;
    }

    /** Glare spreads over the whole picture, so it is gone before the water is in view. */
    double glareShare() {
        return Scalars.smoothstep(0.4 * WATERLINE_M, WATERLINE_M, clearanceM);
    }
}
