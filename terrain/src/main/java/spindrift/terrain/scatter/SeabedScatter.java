package spindrift.terrain.scatter;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.island.Biome;
import spindrift.terrain.scatter.ScatterInstance.Appearance;

/** Scatters the cover of a shallow seabed: seagrass, clumps of coloured weed, and cobbles. */
final class SeabedScatter {
    /** The depth range. Shallower cover shows from a beach as speckle, and deeper cover gets little light. */
    static final double SHALLOWEST_M = -2.4;

    static final double DEEPEST_M = -12;

    /** The draw distance, beyond which water hides the cover. */
    static final double DRAW_DISTANCE_M = 60;

    private static final Rgb SEAGRASS = new Rgb(0.75, 0.7, 0.6);
    private static final List<Rgb> COLD_WEED = List.of(new Rgb(1.7, 0.8, 0.6), new Rgb(2.2, 1.1, 0.5));
    private static final List<Rgb> WARM_WEED =
            List.of(new Rgb(3.9, 0.5, 3.9), new Rgb(3.9, 1.3, 0.4), new Rgb(3.9, 0.35, 1), new Rgb(2.2, 1.1, 0.5));

    private SeabedScatter() {}

    static boolean suits(double heightM) {
        return heightM < SHALLOWEST_M && heightM > DEEPEST_M;
    }

    /** Returns the instance to place, if any, at a sample point of suitable depth. */
    static Optional<ScatterInstance> at(SurfacePoint site, Biome biome, long seed, RandomStream random) {
        double room = Scalars.smoothstep(SHALLOWEST_M, SHALLOWEST_M - 0.6, site.heightM());
        double bed = Scalars.smoothstep(0.12, 0.4, 0.75 * site.noise(seed + 2, 9) + 0.4 * site.noise(seed + 3, 2.5));
        double reef = Scalars.smoothstep(0.15, 0.5, site.noise(seed + 4, 5));
        double roll = random.unit();
        double size = random.unit();
        if (roll < 0.012 + 0.16 * reef) {
            Rgb mossAndTone = new Rgb(reef, random.unit(), 0);
            return Optional.of(
                    instance(ScatterKind.PEBBLE, site, 0.05 + 0.4 * size * size * size, mossAndTone, random));
        }
        if (roll < 0.012 + 0.27 * reef) {
            List<Rgb> colours = biome == Biome.TEMPERATE || biome == Biome.BOREAL ? COLD_WEED : WARM_WEED;
            Rgb tint = colours.get(random.below(colours.size()));
            return Optional.of(
                    instance(Habitat.of(biome).floor(), site, 0.15 + 0.3 * size * (0.5 + room), tint, random));
        }
        Rgb tint = SEAGRASS.times(random.between(0.7, 1.3));
        double scale = (0.6 + 0.5 * size) * Scalars.mix(0.6, 1.2, bed);
        return roll < bed * Math.sqrt(room)
                ? Optional.of(instance(ScatterKind.GRASS, site, scale, tint, random))
                : Optional.empty();
    }

    private static ScatterInstance instance(
            ScatterKind kind, SurfacePoint site, double scale, Rgb tint, RandomStream random) {
        Appearance appearance = new Appearance(
                tint, site.cover().skyVisibility(), site.normal(), DRAW_DISTANCE_M * random.between(0.45, 1));
        return ScatterInstance.anyOf(kind, site.pointM(), scale, appearance, random);
    }
}
