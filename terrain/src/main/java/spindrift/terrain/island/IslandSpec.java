package spindrift.terrain.island;

/**
 * Everything that an island is made from.
 *
 * @param radiusM about how far its coast lies from its middle
 * @param age from 0, as it was raised, to 1, deeply eroded
 */
public record IslandSpec(long seed, Recipe recipe, Biome biome, double radiusM, double age) {
    public static final double USUAL_AGE = 0.5;

    /** Half the side of the square that holds all of it, with its shelf. */
    public double reachM() {
        return 1.25 * radiusM + 150;
    }
}
