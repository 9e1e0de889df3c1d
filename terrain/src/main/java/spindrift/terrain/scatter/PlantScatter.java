package spindrift.terrain.scatter;

import static spindrift.core.math.Scalars.clamp;
import static spindrift.core.math.Scalars.mix;
import static spindrift.core.math.Scalars.smoothstep;
import static spindrift.terrain.scatter.ScatterInstance.MAX_DRAW_DISTANCE_M;

import java.util.function.Consumer;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.scatter.ScatterInstance.Appearance;

/** Scatters an island's plants in layers, tallest first. */
final class PlantScatter {
    /** The lowest height at which plants grow, above the waves. */
    static final double TIDE_LINE_M = 1.2;

    /** The least distance from a plant to fresh water. */
    static final double BANK_M = 0.5;

    /** On more soil than this, plants grow larger instead of more numerous, up to {@link #MAX_GROWTH} times. */
    private static final double REFERENCE_SOIL_M2 = 700_000;

    private static final double MAX_GROWTH = 1.5;
    private static final int MAX_CANDIDATES = 280_000;
    private static final Rgb OLIVE = new Rgb(1.42, 1.05, 0.95);
    private static final Rgb DEEP = new Rgb(0.55, 0.66, 0.72);

    private final Ground ground;
    private final OccupancyGrid occupancy;
    private final Habitat habitat;
    private final long seed;
    private final RandomStream random;
    private final Grid hillsM;
    private final SurfaceSampler soil;
    private final double growth;

    PlantScatter(Ground ground, OccupancyGrid occupancy) {
        this.ground = ground;
        this.occupancy = occupancy;
        habitat = Habitat.of(ground.spec().biome());
        seed = Hash.of(ground.spec().seed(), "plants");
        random = new RandomStream(seed);
        hillsM = ground.heightM().blurred(7);
        GroundMesh surface = ground.surface();
        soil = SurfaceSampler.of(
                surface,
                vertex -> surface.cover(vertex).green() > 0.1
                        && surface.normal(vertex).y() > 0.2);
        growth = clamp(Math.sqrt(soil.areaM2() / REFERENCE_SOIL_M2), 1, MAX_GROWTH);
    }

    void scatter() {
        GroundMesh surface = ground.surface();
        SurfaceSampler shore =
                SurfaceSampler.of(surface, vertex -> behindBeach(surface.mesh().position(vertex)));
        scatterLayer(shore, 26, this::shoreTree);
        scatterLayer(soil, 900, this::emergent);
        scatterLayer(soil, 7, this::canopyTree);
        scatterLayer(soil, 40, this::loneTree);
        scatterLayer(soil, 1.8, this::bush);
        scatterLayer(soil, 14, site -> floorPlant(site, 0.5));
        scatterLayer(shore, 2, site -> floorPlant(site, 0.8));
    }

    private void scatterLayer(SurfaceSampler sampler, double eachM2, Consumer<SurfacePoint> plant) {
        sampler.sample(eachM2 * growth * growth, (int) (MAX_CANDIDATES * Math.min(1, 7 / eachM2)), random, site -> {
            if (site.heightM() > TIDE_LINE_M && site.normal().y() > 0.2 && bankM(site) > BANK_M) {
                plant.accept(site);
            }
        });
    }

    private boolean behindBeach(Vec3 pointM) {
        return pointM.y() > TIDE_LINE_M
                && pointM.y() < 12
                && ground.cliff().at(pointM.flat()) < 0.5
                && ground.seawardM().at(pointM.flat()) > -65;
    }

    private double bankM(SurfacePoint site) {
        return ground.bankM().at(site.atM());
    }

    private void shoreTree(SurfacePoint site) {
        boolean palm = habitat.shore() == ScatterKind.PALM;
        double footing =
                Math.max(site.cover().green(), palm ? 0.3 * site.cover().sand() * backshore(site) : 0);
        double grove = smoothstep(-0.45, 0.25, site.noise(seed + 1, 45));
        if (site.normal().y() < 0.8
                || bankM(site) < 2
                || random.unit() > footing * grove * Math.sqrt(habitat.forestFraction())) {
            return;
        }
        Vec2 seaward = ground.seawardM().slopeAt(site.atM());
        Vec2 heading = Vec2.ofBearing(seaward.bearingDeg() + 35 * random.gaussian());
        double lean = random.between(0.05, palm ? mix(0.3, 0.65, 1 - inland(site)) : 0.12);
        Appearance appearance = appearance(site, tint(site, 0.4), MAX_DRAW_DISTANCE_M);
        ScatterVariant variant = ScatterVariant.anyOf(habitat.shore(), random);
        double scale = random.between(0.65, 1.2);
        occupancy.tryAdd(new ScatterInstance(variant, site.pointM(), scale, heading, lean, appearance));
    }

    /** Returns 0 at the waterline, rising to 1 where the beach stays dry. */
    private double backshore(SurfacePoint site) {
        return smoothstep(-6, -17, ground.seawardM().at(site.atM()));
    }

    /** Returns 0 at the back of a beach, rising to 1 in the forest, through grass, ferns, bushes and trees. */
    private double inland(SurfacePoint site) {
        double behind = smoothstep(-16, -42, ground.seawardM().at(site.atM()) + 10 * site.noise(seed + 9, 25));
        return Math.max(behind, smoothstep(3.5, 8, site.heightM()));
    }

    /** Returns 0 in a hollow or on an even slope, rising to 1 on a crag, where the wind keeps plants low. */
    private double exposure(SurfacePoint site) {
        return Math.max(site.meadow(), smoothstep(1.5, 9, site.heightM() - hillsM.at(site.atM())));
    }

    /** Returns how well a point suits a tree, from 0 to 1. */
    private double treeSuitability(SurfacePoint site) {
        return smoothstep(0.35, 0.75, site.cover().green())
                * smoothstep(0.75, 0.2, exposure(site) + 0.35 * site.noise(seed + 6, 50))
                * smoothstep(0.42, 0.6, site.normal().y())
                * smoothstep(1.5, 4, bankM(site))
                * smoothstep(0.45, 0.9, inland(site))
                * headroom(site);
    }

    /** Returns 0 in a notch or under an overhang, where a tree would grow into the rock. */
    private double headroom(SurfacePoint site) {
        return smoothstep(5, 2, ground.heightM().at(site.atM()) - site.heightM());
    }

    /** Returns a tree's scale, which falls with height and exposure. Full-size trees on a summit make it look small. */
    private double treeScale(SurfacePoint site) {
        return growth
                * mix(1, 0.5, smoothstep(5, 100 * growth, site.heightM()))
                * (0.92 + 0.25 * site.noise(seed + 7, 55))
                * mix(1, 0.55, exposure(site))
                * mix(0.65, 1, smoothstep(0.5, 0.8, site.normal().y()));
    }

    private void emergent(SurfacePoint site) {
        if (random.unit() < treeSuitability(site) * 0.6 * (1 - exposure(site))) {
            plant(habitat.emergent(), site, treeScale(site) * random.between(0.85, 1.2), 1, MAX_DRAW_DISTANCE_M);
        }
    }

    private void canopyTree(SurfacePoint site) {
        // Where forest is scarce, it grows in groves and near water.
        double damp = 0.5 - 0.6 * site.noise(seed + 2, 85) - 0.4 * smoothstep(35, 5, bankM(site));
        double forest = smoothstep(0.15, -0.05, damp - habitat.forestFraction());
        if (random.unit() > treeSuitability(site) * forest * Math.min(1, 2 * habitat.forestFraction())) {
            return;
        }
        double grove = clamp(0.5 + 0.55 * site.noise(seed + 3, 60) + 0.2 * random.gaussian(), 0, 0.999);
        ScatterKind kind = habitat.canopy().get((int) (grove * habitat.canopy().size()));
        plant(kind, site, treeScale(site) * random.between(0.55, 1.1), 1, MAX_DRAW_DISTANCE_M);
    }

    /** May plant a lone tree in open country. They are common where there is little forest. */
    private void loneTree(SurfacePoint site) {
        double chance = (0.08 + 0.5 * (1 - habitat.forestFraction())) * smoothstep(-0.4, 0.4, site.noise(seed + 8, 45));
        if (site.normal().y() > 0.65
                && bankM(site) > 2
                && random.unit() < chance * site.cover().green() * site.meadow() * headroom(site)) {
            ScatterKind kind = random.unit() < 0.12
                    ? habitat.emergent()
                    : habitat.canopy().get(random.below(habitat.canopy().size()));
            double stature = mix(1, treeScale(site), Math.sqrt(habitat.forestFraction()));
            plant(kind, site, stature * random.between(0.6, 1.15), 0.7, MAX_DRAW_DISTANCE_M);
        }
    }

    private void bush(SurfacePoint site) {
        double thicket = smoothstep(0.2, -0.2, 0.5 + 0.7 * site.noise(seed + 4, 22) - 1.2 * habitat.scrub());
        double chance =
                smoothstep(0.15, 0.6, site.cover().green()) * mix(0.02, 1, thicket) * smoothstep(0, 0.6, inland(site));
        boolean shaded = occupancy.shades(site.pointM());
        if (random.unit() < chance * (shaded ? 0.25 : 1)) {
            double scale = growth * random.between(0.55, 1.3) * mix(0.45, 1, smoothstep(1, 5, bankM(site)));
            double drawDistanceM = shaded ? random.between(250, 600) : scale * random.between(1800, 6000);
            plant(habitat.bush(), site, scale, 0.85, drawDistanceM);
        }
    }

    private void floorPlant(SurfacePoint site, double chance) {
        if (site.normal().y() > 0.6
                && random.unit()
                        < chance * habitat.forestFraction() * site.cover().green() * (1 - site.meadow())) {
            plant(habitat.floor(), site, random.between(0.5, 1.15), 0.5, random.between(120, 300));
        }
    }

    private void plant(ScatterKind kind, SurfacePoint site, double scale, double variety, double drawDistanceM) {
        Appearance appearance = appearance(site, tint(site, variety), drawDistanceM);
        double lean = random.between(0, kind == ScatterKind.PALM ? 0.2 : 0.07);
        occupancy.tryAdd(new ScatterInstance(
                ScatterVariant.anyOf(kind, random), site.pointM(), scale, random.direction(), lean, appearance));
    }

    /** Returns a plant's tint: olive on ridges and deep green in hollows, varied by grove and by tree. */
    private Rgb tint(SurfacePoint site, double variety) {
        double aboveM = site.heightM() - hillsM.at(site.atM());
        double dryness = 0.75 * site.meadow()
                + clamp(0.25 * aboveM, -0.5, 0.25)
                + variety * (site.noise(seed + 5, 70) + 0.3 * random.gaussian() - 0.15);
        Rgb hue = Rgb.WHITE.mix(dryness > 0 ? OLIVE : DEEP, Math.min(Math.abs(dryness), 1.2));
        return hue.times(habitat.tint()).times(1 + 0.13 * variety * random.gaussian());
    }

    private Appearance appearance(SurfacePoint site, Rgb tint, double drawDistanceM) {
        Vec3 hill = hillsM.slopeAt(site.atM()).times(-1).atHeight(1).normalized();
        return new Appearance(tint, site.cover().skyVisibility(), hill, drawDistanceM);
    }
}
