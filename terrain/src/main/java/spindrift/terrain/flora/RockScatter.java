package spindrift.terrain.flora;

import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.noise.Hash;
import spindrift.engine.noise.RandomStream;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.Skin;

/** Scatters an island's rocks: formations off headlands, boulders in patches, and pebbles around the boulders. */
final class RockScatter {
    private static final int MOST_DARTS = 40_000;
    private static final int PEBBLES_BY_A_BOULDER = 9;

    private final Ground ground;
    private final Stand stand;
    private final long seed;
    private final RandomStream random;

    RockScatter(Ground ground, Stand stand) {
        this.ground = ground;
        this.stand = stand;
        seed = Hash.of(ground.spec().seed(), "rocks");
        random = new RandomStream(seed);
    }

    void scatter() {
        Dartboard shore = between(-7, 3);
        Dartboard land = between(3, Double.MAX_VALUE);
        shore.throwDarts(140, MOST_DARTS, random, this::formation);
        shore.throwDarts(14, MOST_DARTS, random, this::shoreBoulder);
        land.throwDarts(30, MOST_DARTS, random, this::inlandBoulder);
        between(-0.6, 2.2).throwDarts(1.2, MOST_DARTS, random, this::shingle);
    }

    private Dartboard between(double lowM, double highM) {
        Skin skin = ground.skin();
        return Dartboard.of(skin, vertex -> {
            double heightM = skin.mesh().position(vertex).y();
            return heightM > lowM && heightM < highM && skin.normal(vertex).y() > 0.65;
        });
    }

    /** Returns 1 at the foot of a cliff, and 0 on a beach or out at sea. */
    private double underCliff(Site site) {
        Vec2 point = site.pointM().flat();
        return Scalars.smoothstep(0.1, 0.5, ground.cliff().at(point))
                * Scalars.smoothstep(22, 5, ground.seawardM().at(point));
    }

    private void formation(Site site) {
        if (random.unit() < 0.4 * underCliff(site) * Scalars.smoothstep(-0.1, 0.3, site.patch(seed, 70))) {
            lay(Kind.FORMATION, site, random.between(3, 7) - 0.7 * Math.min(0, site.heightM()));
        }
    }

    private void shoreBoulder(Site site) {
        double drift = Scalars.smoothstep(0, 0.5, site.patch(seed + 1, 26));
        double beach = 0.35 * drift * Scalars.smoothstep(-1.5, -0.3, site.heightM());
        double cliff = underCliff(site);
        if (random.unit() < Math.max(cliff * (0.12 + 0.7 * drift), beach * drift)) {
            double size = random.unit();
            // Deeper boulders are larger, so that some still break the surface.
            boulder(site, 0.5 + size * size * Scalars.mix(1.6, 3.2, cliff) - size * Math.min(0, site.heightM()));
        }
    }

    private void inlandBoulder(Site site) {
        double bankM = ground.bankM().at(site.pointM().flat());
        double bare = Math.max(1 - site.cover().green(), 0.4 * site.meadow())
                * (1 - site.cover().sand());
        double size = random.unit();
        if (bankM > -1 && bankM < 2.5) {
            boulder(site, 0.3 + 0.8 * size * size);
        } else if (random.unit() < 0.3 * bare * Scalars.smoothstep(0, 0.5, site.patch(seed + 2, 35))) {
            boulder(site, 0.5 + 2.2 * size * size);
        }
    }

    private void boulder(Site site, double radiusM) {
        if (!lay(Kind.BOULDER, site, radiusM) || site.heightM() < -1.5) {
            return;
        }
        for (int pebble = 0; pebble < PEBBLES_BY_A_BOULDER; pebble++) {
            Vec2 point = site.pointM().flat().plus(random.direction().times(radiusM * random.between(0.95, 2)));
            double heightM = ground.heightM().at(point);
            double size = random.unit();
            // The height grid matches the mesh only where the ground is even.
            if (Math.abs(heightM - site.heightM()) < 0.25
                    && ground.heightM().slopeAt(point).length() < 0.2) {
                lay(
                        Kind.PEBBLE,
                        new Site(point.atHeight(heightM), site.normal(), site.cover(), 0),
                        0.06 + 0.25 * size * size);
            }
        }
    }

    private void shingle(Site site) {
        if (random.unit() < 0.08 + 0.8 * Scalars.smoothstep(0.15, 0.6, site.patch(seed + 3, 9))) {
            double size = random.unit();
            lay(Kind.PEBBLE, site, 0.025 + 0.1 * size * size * size);
        }
    }

    private boolean lay(Kind kind, Site site, double radiusM) {
        double slope = site.normal().flat().length();
        double raisedM = radiusM * (kind == Kind.FORMATION ? -0.05 : random.between(0.05, 0.3)) - 0.5 * slope * radiusM;
        double moss = site.cover().green() * ground.spec().biome().wetness();
        Prop.Look look =
                new Prop.Look(new Rgb(moss, random.unit(), 0), site.cover().sky(), Vec3.UP, 1000 * radiusM);
        Vec3 rootM = site.pointM().plus(Vec3.UP.times(raisedM));
        return stand.offer(
                new Prop(Strain.anyOf(kind, random), rootM, radiusM, random.direction(), random.between(0, 0.3), look));
    }
}
