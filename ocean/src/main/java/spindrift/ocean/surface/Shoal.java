package spindrift.ocean.surface;

/**
 * The seabed at one place, as the waves feel it.
 *
 * @param depthM below mean sea level, and negative on land
 * @param shelter 1 in a lagoon or a deep bay, and 0 in open water
 */
public record Shoal(double depthM, double shelter) {
    /** No wave feels a bed at this depth or below. It is {@code OPEN_DEPTH} in seabed.glsl. */
    public static final Shoal OPEN = new Shoal(32, 0);
}
