package spindrift.terrain.flora;

import java.util.function.Consumer;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Grid;
import spindrift.engine.noise.Hash;
import spindrift.engine.noise.RandomStream;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.Skin;

/** Scatters an island's plants in layers, tallest first. */
final class PlantScatter {
    /** The lowest height at which plants grow, above the waves. */
    static final double TIDE_LINE_M = 1.2;

    /** The least distance from a plant to fresh water. */
    static final double BANK_M = 0.5;

    /** On more soil than this, plants grow larger instead of more numerous, up to {@link #LARGEST} times. */
    private static final double USUAL_SOIL_M2 = 700_000;

    private static final double LARGEST = 1.5;
    private static final int MOST_DARTS = 280_000;
    private static final Rgb OLIVE = new Rgb(1.42, 1.05, 0.95);
    private static final Rgb DEEP = new Rgb(0.55, 0.66, 0.72);

    private final Ground ground;
    private final Stand stand;
    private final Habitat habitat;
    private final long seed;
    private final RandomStream random;
    private final Grid hillsM;
    private final Dartboard soil;
    private final double growth;

    PlantScatter(Ground ground, Stand stand) {
        this.ground = ground;
        this.stand = stand;
        habitat = Habitat.of(ground.spec().biome());
        seed = Hash.of(ground.spec().seed(), "plants");
        random = new RandomStream(seed);
        hillsM = ground.heightM().blurred(7);
        Skin skin = ground.skin();
        soil = Dartboard.of(
                skin,
                vertex ->
                        skin.cover(vertex).green() > 0.1 && skin.normal(vertex).y() > 0.2);
        growth = Scalars.clamp(Math.sqrt(soil.areaM2() / USUAL_SOIL_M2), 1, LARGEST);
    }

    void scatter() {
        Skin skin = ground.skin();
        Dartboard shore = Dartboard.of(skin, vertex -> behindBeach(skin.mesh().position(vertex)));
        sow(shore, 26, this::shoreTree);
        sow(soil, 900, this::emergent);
        sow(soil, 7, this::canopyTree);
        sow(soil, 40, this::stray);
        sow(soil, 1.8, this::bush);
        sow(soil, 14, site -> floorPlant(site, 0.5));
        sow(shore, 2, site -> floorPlant(site, 0.8));
    }

    private void sow(Dartboard board, double eachM2, Consumer<Site> plant) {
        board.throwDarts(eachM2 * growth * growth, (int) (MOST_DARTS * Math.min(1, 7 / eachM2)), random, site -> {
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

    private double bankM(Site site) {
        return ground.bankM().at(site.pointM().flat());
    }

    private void shoreTree(Site site) {
        boolean palm = habitat.shore() == Kind.PALM;
        double footing =
                Math.max(site.cover().green(), palm ? 0.3 * site.cover().sand() * backshore(site) : 0);
        double grove = Scalars.smoothstep(-0.45, 0.25, site.patch(seed + 1, 45));
        if (site.normal().y() < 0.8
                || bankM(site) < 2
                || random.unit() > footing * grove * Math.sqrt(habitat.woods())) {
            return;
        }
        Vec2 seaward = ground.seawardM().slopeAt(site.pointM().flat());
        Vec2 heading = Vec2.ofBearing(seaward.bearingDeg() + 35 * random.bell());
        double lean = random.between(0.05, palm ? Scalars.mix(0.3, 0.65, 1 - inland(site)) : 0.12);
        Prop.Look look = look(site, tint(site, 0.4), Prop.FURTHEST_M);
        stand.offer(new Prop(
                Strain.anyOf(habitat.shore(), random), site.pointM(), random.between(0.65, 1.2), heading, lean, look));
    }

    /** Returns 0 at the waterline, rising to 1 where the beach stays dry. */
    private double backshore(Site site) {
        return Scalars.smoothstep(-6, -17, ground.seawardM().at(site.pointM().flat()));
    }

    /** Returns 0 at the back of a beach, rising to 1 in the forest, through grass, ferns, bushes and trees. */
    private double inland(Site site) {
        double behind = Scalars.smoothstep(
                -16, -42, ground.seawardM().at(site.pointM().flat()) + 10 * site.patch(seed + 9, 25));
        return Math.max(behind, Scalars.smoothstep(3.5, 8, site.heightM()));
    }

    /** Returns 0 in a hollow or on an even slope, rising to 1 on a crag, where the wind keeps plants low. */
    private double exposure(Site site) {
        return Math.max(
                site.meadow(),
                Scalars.smoothstep(
                        1.5, 9, site.heightM() - hillsM.at(site.pointM().flat())));
    }

    /** Returns how well a point suits a tree, from 0 to 1. */
    private double wooded(Site site) {
        return Scalars.smoothstep(0.35, 0.75, site.cover().green())
                * Scalars.smoothstep(0.75, 0.2, exposure(site) + 0.35 * site.patch(seed + 6, 50))
                * Scalars.smoothstep(0.42, 0.6, site.normal().y())
                * Scalars.smoothstep(1.5, 4, bankM(site))
                * Scalars.smoothstep(0.45, 0.9, inland(site))
                * headroom(site);
    }

    /** Returns 0 in a notch or under an overhang, where a tree would grow into the rock. */
    private double headroom(Site site) {
        return Scalars.smoothstep(5, 2, ground.heightM().at(site.pointM().flat()) - site.heightM());
    }

    /** Returns a tree's scale, which falls with height and exposure. Full-size trees on a summit make it look small. */
    private double stature(Site site) {
        return growth
                * Scalars.mix(1, 0.5, Scalars.smoothstep(5, 100 * growth, site.heightM()))
                * (0.92 + 0.25 * site.patch(seed + 7, 55))
                * Scalars.mix(1, 0.55, exposure(site))
                * Scalars.mix(
                        0.65, 1, Scalars.smoothstep(0.5, 0.8, site.normal().y()));
    }

    private void emergent(Site site) {
        if (random.unit() < wooded(site) * 0.6 * (1 - exposure(site))) {
            plant(habitat.emergent(), site, stature(site) * random.between(0.85, 1.2), 1, Prop.FURTHEST_M);
        }
    }

    private void canopyTree(Site site) {
        // Where forest is scarce, it grows in groves and near water.
        double damp = 0.5 - 0.6 * site.patch(seed + 2, 85) - 0.4 * Scalars.smoothstep(35, 5, bankM(site));
        double forest = Scalars.smoothstep(0.15, -0.05, damp - habitat.woods());
        if (random.unit() > wooded(site) * forest * Math.min(1, 2 * habitat.woods())) {
            return;
        }
        double grove = Scalars.clamp(0.5 + 0.55 * site.patch(seed + 3, 60) + 0.2 * random.bell(), 0, 0.999);
        Kind kind = habitat.canopy().get((int) (grove * habitat.canopy().size()));
        plant(kind, site, stature(site) * random.between(0.55, 1.1), 1, Prop.FURTHEST_M);
    }

    /** May plant a lone tree in open country. They are common where there is little forest. */
    private void stray(Site site) {
        double chance = (0.08 + 0.5 * (1 - habitat.woods())) * Scalars.smoothstep(-0.4, 0.4, site.patch(seed + 8, 45));
        if (site.normal().y() > 0.65
                && bankM(site) > 2
                && random.unit() < chance * site.cover().green() * site.meadow() * headroom(site)) {
            Kind kind = random.unit() < 0.12
                    ? habitat.emergent()
                    : habitat.canopy().get(random.below(habitat.canopy().size()));
            double stature = Scalars.mix(1, stature(site), Math.sqrt(habitat.woods()));
            plant(kind, site, stature * random.between(0.6, 1.15), 0.7, Prop.FURTHEST_M);
        }
    }

    private void bush(Site site) {
        double thicket = Scalars.smoothstep(0.2, -0.2, 0.5 + 0.7 * site.patch(seed + 4, 22) - 1.2 * habitat.scrub());
        double chance = Scalars.smoothstep(0.15, 0.6, site.cover().green())
                * Scalars.mix(0.02, 1, thicket)
                * Scalars.smoothstep(0, 0.6, inland(site));
        boolean shaded = stand.shades(site.pointM());
        if (random.unit() < chance * (shaded ? 0.25 : 1)) {
            double scale =
                    growth * random.between(0.55, 1.3) * Scalars.mix(0.45, 1, Scalars.smoothstep(1, 5, bankM(site)));
            double reachM = shaded ? random.between(250, 600) : scale * random.between(1800, 6000);
            plant(habitat.bush(), site, scale, 0.85, reachM);
        }
    }

    private void floorPlant(Site site, double chance) {
        if (site.normal().y() > 0.6
                && random.unit() < chance * habitat.woods() * site.cover().green() * (1 - site.meadow())) {
            plant(habitat.floor(), site, random.between(0.5, 1.15), 0.5, random.between(120, 300));
        }
    }

    private void plant(Kind kind, Site site, double scale, double variety, double reachM) {
        Prop.Look look = look(site, tint(site, variety), reachM);
        double lean = random.between(0, kind == Kind.PALM ? 0.2 : 0.07);
        stand.offer(new Prop(Strain.anyOf(kind, random), site.pointM(), scale, random.direction(), lean, look));
    }

    /** Returns a plant's tint: olive on ridges and deep green in hollows, varied by grove and by tree. */
    private Rgb tint(Site site, double variety) {
        double aboveM = site.heightM() - hillsM.at(site.pointM().flat());
        double dryness = 0.75 * site.meadow()
                + Scalars.clamp(0.25 * aboveM, -0.5, 0.25)
                + variety * (site.patch(seed + 5, 70) + 0.3 * random.bell() - 0.15);
        Rgb hue = Rgb.WHITE.towards(dryness > 0 ? OLIVE : DEEP, Math.min(Math.abs(dryness), 1.2));
        return hue.times(habitat.tint()).times(1 + 0.13 * variety * random.bell());
    }

    private Prop.Look look(Site site, Rgb tint, double reachM) {
        Vec3 hill = hillsM.slopeAt(site.pointM().flat()).times(-1).atHeight(1).normalized();
        return new Prop.Look(tint, site.cover().sky(), hill, reachM);
    }
}
