package spindrift.terrain.flora;

import java.util.List;
import java.util.Optional;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.noise.RandomStream;
import spindrift.terrain.island.Biome;

/** Scatters the cover of a shallow seabed: seagrass, clumps of coloured weed, and cobbles. */
final class Seaweed {
    /** The depth range. Shallower cover shows from a beach as speckle, and deeper cover gets little light. */
    static final double SHALLOWEST_M = -2.4;

    static final double DEEPEST_M = -12;

    /** The draw distance, beyond which water hides the cover. */
    static final double REACH_M = 60;

    private static final Rgb SEAGRASS = new Rgb(0.75, 0.7, 0.6);
    private static final List<Rgb> COLD_WEED = List.of(new Rgb(1.7, 0.8, 0.6), new Rgb(2.2, 1.1, 0.5));
    private static final List<Rgb> WARM_WEED =
            List.of(new Rgb(3.9, 0.5, 3.9), new Rgb(3.9, 1.3, 0.4), new Rgb(3.9, 0.35, 1), new Rgb(2.2, 1.1, 0.5));

    private Seaweed() {}

    static boolean suits(double heightM) {
        return heightM < SHALLOWEST_M && heightM > DEEPEST_M;
    }

    /** Returns the instance to place, if any, at a sample point of suitable depth. */
    static Optional<Prop> at(Site site, Biome biome, long seed, RandomStream random) {
        double room = Scalars.smoothstep(SHALLOWEST_M, SHALLOWEST_M - 0.6, site.heightM());
        double bed = Scalars.smoothstep(0.12, 0.4, 0.75 * site.patch(seed + 2, 9) + 0.4 * site.patch(seed + 3, 2.5));
        double reef = Scalars.smoothstep(0.15, 0.5, site.patch(seed + 4, 5));
        double dart = random.unit();
        double size = random.unit();
        if (dart < 0.012 + 0.16 * reef) {
            return Optional.of(
                    prop(Kind.PEBBLE, site, 0.05 + 0.4 * size * size * size, new Rgb(reef, random.unit(), 0), random));
        }
        if (dart < 0.012 + 0.27 * reef) {
            List<Rgb> colours = biome == Biome.TEMPERATE || biome == Biome.BOREAL ? COLD_WEED : WARM_WEED;
            Rgb tint = colours.get(random.below(colours.size()));
            return Optional.of(prop(Habitat.of(biome).floor(), site, 0.15 + 0.3 * size * (0.5 + room), tint, random));
        }
        Rgb tint = SEAGRASS.times(random.between(0.7, 1.3));
        return dart < bed * Math.sqrt(room)
                ? Optional.of(prop(Kind.GRASS, site, (0.6 + 0.5 * size) * Scalars.mix(0.6, 1.2, bed), tint, random))
                : Optional.empty();
    }

    private static Prop prop(Kind kind, Site site, double scale, Rgb tint, RandomStream random) {
        Prop.Look look = new Prop.Look(tint, site.cover().sky(), site.normal(), REACH_M * random.between(0.45, 1));
        return new Prop(
                Strain.anyOf(kind, random), site.pointM(), scale, random.direction(), random.between(0, 0.3), look);
    }
}
