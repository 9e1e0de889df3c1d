package spindrift.core.ground;

/**
 * The properties of the seabed at one position that affect waves.
 *
 * @param depthM the depth below mean sea level, negative on land
 * @param shelter 1 in a lagoon or a deep bay, and 0 in open water
 */
public record SeabedSample(double depthM, double shelter) {
    /** Open water, where the seabed affects no wave. Its depth is {@code OPEN_DEPTH} in seabed.glsl. */
    public static final SeabedSample OPEN = new SeabedSample(32, 0);
}
