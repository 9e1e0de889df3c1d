package spindrift.terrain.scatter;

import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.scatter.ScatterInstance.Appearance;

/** Scatters an island's rocks: formations off headlands, boulders in patches, and pebbles around the boulders. */
final class RockScatter {
    private static final int MAX_CANDIDATES = 40_000;
    private static final int PEBBLES_BY_A_BOULDER = 9;

    private final Ground ground;
    private final OccupancyGrid occupancy;
    private final long seed;
    private final RandomStream random;

    RockScatter(Ground ground, OccupancyGrid occupancy) {
        this.ground = ground;
        this.occupancy = occupancy;
        seed = Hash.of(ground.spec().seed(), "rocks");
        random = new RandomStream(seed);
    }

    void scatter() {
        SurfaceSampler shore = between(-7, 3);
        SurfaceSampler land = between(3, Double.MAX_VALUE);
        shore.sample(140, MAX_CANDIDATES, random, this::formation);
        shore.sample(14, MAX_CANDIDATES, random, this::shoreBoulder);
        land.sample(30, MAX_CANDIDATES, random, this::inlandBoulder);
        between(-0.6, 2.2).sample(1.2, MAX_CANDIDATES, random, this::shingle);
    }

    private SurfaceSampler between(double lowM, double highM) {
        GroundMesh surface = ground.surface();
        return SurfaceSampler.of(surface, vertex -> {
            double heightM = surface.mesh().position(vertex).y();
            return heightM > lowM && heightM < highM && surface.normal(vertex).y() > 0.65;
        });
    }

    /** Returns 1 at the foot of a cliff, and 0 on a beach or out at sea. */
    private double underCliff(SurfacePoint site) {
        return Scalars.smoothstep(0.1, 0.5, ground.cliff().at(site.atM()))
                * Scalars.smoothstep(22, 5, ground.seawardM().at(site.atM()));
    }

    private void formation(SurfacePoint site) {
        if (random.unit() < 0.4 * underCliff(site) * Scalars.smoothstep(-0.1, 0.3, site.noise(seed, 70))) {
            place(ScatterKind.FORMATION, site, random.between(3, 7) - 0.7 * Math.min(0, site.heightM()));
        }
    }

    private void shoreBoulder(SurfacePoint site) {
        double drift = Scalars.smoothstep(0, 0.5, site.noise(seed + 1, 26));
        double beach = 0.35 * drift * Scalars.smoothstep(-1.5, -0.3, site.heightM());
        double cliff = underCliff(site);
        if (random.unit() < Math.max(cliff * (0.12 + 0.7 * drift), beach * drift)) {
            double size = random.unit();
            // Deeper boulders are larger, so that some still break the surface.
            boulder(site, 0.5 + size * size * Scalars.mix(1.6, 3.2, cliff) - size * Math.min(0, site.heightM()));
        }
    }

    private void inlandBoulder(SurfacePoint site) {
        double bankM = ground.bankM().at(site.atM());
        double bare = Math.max(1 - site.cover().green(), 0.4 * site.meadow())
                * (1 - site.cover().sand());
        double size = random.unit();
        if (bankM > -1 && bankM < 2.5) {
            boulder(site, 0.3 + 0.8 * size * size);
        } else if (random.unit() < 0.3 * bare * Scalars.smoothstep(0, 0.5, site.noise(seed + 2, 35))) {
            boulder(site, 0.5 + 2.2 * size * size);
        }
    }

    private void boulder(SurfacePoint site, double radiusM) {
        if (!place(ScatterKind.BOULDER, site, radiusM) || site.heightM() < -1.5) {
            return;
        }
        for (int pebble = 0; pebble < PEBBLES_BY_A_BOULDER; pebble++) {
            Vec2 point = site.atM().plus(random.direction().times(radiusM * random.between(0.95, 2)));
            double heightM = ground.heightM().at(point);
            double size = random.unit();
            // The height grid matches the mesh only where the ground is even.
            if (Math.abs(heightM - site.heightM()) < 0.25
                    && ground.heightM().slopeAt(point).length() < 0.2) {
                SurfacePoint beside = new SurfacePoint(point.atHeight(heightM), site.normal(), site.cover(), 0);
                place(ScatterKind.PEBBLE, beside, 0.06 + 0.25 * size * size);
            }
        }
    }

    private void shingle(SurfacePoint site) {
        if (random.unit() < 0.08 + 0.8 * Scalars.smoothstep(0.15, 0.6, site.noise(seed + 3, 9))) {
            double size = random.unit();
            place(ScatterKind.PEBBLE, site, 0.025 + 0.1 * size * size * size);
        }
    }

    private boolean place(ScatterKind kind, SurfacePoint site, double radiusM) {
        double slope = site.normal().flat().length();
        double raisedM =
                radiusM * (kind == ScatterKind.FORMATION ? -0.05 : random.between(0.05, 0.3)) - 0.5 * slope * radiusM;
        double moss = site.cover().green() * ground.spec().biome().wetness();
        Appearance appearance =
                new Appearance(new Rgb(moss, random.unit(), 0), site.cover().skyVisibility(), Vec3.UP, 1000 * radiusM);
        Vec3 rootM = site.pointM().plus(Vec3.UP.times(raisedM));
        return occupancy.tryAdd(ScatterInstance.anyOf(kind, rootM, radiusM, appearance, random));
    }
}
