package spindrift.terrain.archipelago;

import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.terrain.island.Biome;

/** Maps world positions to biomes, from broad noise fields of warmth and rain and smaller volcanic patches. */
final class BiomeMap {
    private static final double WARMTH_SCALE_M = 500_000;
    private static final double RAIN_SCALE_M = 260_000;
    private static final double VOLCANISM_SCALE_M = 110_000;

    private BiomeMap() {}

    static Biome biomeAt(long seed, Vec2 placeM) {
        double warmth = field(seed, "warmth", placeM, WARMTH_SCALE_M);
        if (field(seed, "fire", placeM, VOLCANISM_SCALE_M) > 0.32) {
            return Biome.VOLCANIC;
        }
        if (warmth < 0) {
            return warmth < -0.24 ? Biome.BOREAL : Biome.TEMPERATE;
        }
        return field(seed, "rainfall", placeM, RAIN_SCALE_M) < -0.12 ? Biome.ARID : Biome.TROPICAL;
    }

    /** Samples a noise field, offset from the lattice, where it would be 0 at the origin of every world. */
    private static double field(long seed, String name, Vec2 placeM, double scaleM) {
        return Noise.gradient((int) Hash.of(seed, name), placeM.x() / scaleM + 0.41, 0.37, placeM.z() / scaleM + 0.59);
    }
}
