package spindrift.terrain.plant;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.scatter.ScatterKind;

/** Generates a tree or bush whose crown is a dome of flattened clumps of leaf cards, carried on boughs. */
final class Broadleaf {
    private static final int BOUGHS = 6;

    private final ScatterKind kind;
    private final CrownSpec spec;
    private final RandomStream random;
    private final double radiusM;
    private final Vec3 crownCentre;
    private final double domeM;

    /**
     * The parameters of a crown.
     *
     * @param cards the number of cards in each clump
     * @param cardM half a card's side
     * @param flatness a clump's height over its width
     * @param trunkM the trunk's radius, or 0 for a bush
     */
    record CrownSpec(
            LeafTile leafTile,
            int clumps,
            int cards,
            double cardM,
            double flatness,
            double trunkM,
            Rgb leaf,
            Rgb bark) {}

    Broadleaf(ScatterKind kind, CrownSpec spec, RandomStream random) {
        this.kind = kind;
        this.spec = spec;
        this.random = random;
        radiusM = kind.crownM() * random.between(0.85, 1.05);
        double depthM = kind.heightM() - kind.clearM();
        crownCentre = new Vec3(0, kind.clearM() + 0.3 * depthM, 0);
        domeM = depthM * random.between(0.58, 0.7);
    }

    List<PlantPart> grow() {
        BranchMesher branches = new BranchMesher(Math.max(0.15, 0.55 * spec.trunkM()), 2);
        List<Vec3> forks = kind.isTree() ? growTrunkAndBoughs(branches) : List.of(new Vec3(0, -0.3, 0));
        PlantPartBuilder leaves = new PlantPartBuilder(PlantPart.PartMaterial.LEAVES);
        int noiseSeed = random.below(1 << 20);
        for (int clump = 0; clump < spec.clumps(); clump++) {
            double rise = 1 - 1.4 * (clump + 0.5) / spec.clumps();
            Vec3 out = Vec2.ofBearing(137.5 * clump + 15 * random.gaussian())
                    .times(Math.sqrt(1 - rise * rise))
                    .atHeight(rise);
            double reach = random.between(0.68, 0.95)
                    + 0.3 * Noise.gradient(noiseSeed, 1.3 * out.x(), 1.3 * out.y(), 1.3 * out.z());
            Vec3 middle = crownCentre.plus(out.flat().times(radiusM * reach).atHeight(rise * domeM * reach));
            Vec3 fork = Collections.min(
                    forks, Comparator.comparingDouble(point -> point.distanceTo(middle) + 0.5 * point.y()));
            branches.twig(fork, middle, 0.015 + 0.15 * spec.trunkM());
            clump(leaves, middle, out);
        }
        return List.of(
                leaves.build(),
                branches.build(spec.bark(), new Vec2(22, 3), heightM -> heightM < kind.clearM() ? 0.6 : 0.4));
    }

    /** Adds the trunk and boughs, and returns the points that twigs may start from. */
    private List<Vec3> growTrunkAndBoughs(BranchMesher branches) {
        double trunkM = spec.trunkM();
        // The trunk of a flat crown ends where it forks.
        double topM = domeM < 0.6 * radiusM ? 0.62 * kind.clearM() : crownCentre.y() + 0.55 * domeM;
        Vec2 bow = random.direction().times(kind.trunkM());
        Vec3 bend = bow.times(1.6).atHeight(0.55 * topM);
        double topRadiusM = trunkM * (topM < kind.clearM() ? 0.65 : 0.2);
        Limb trunk =
                branches.add(new Limb(new Vec3(0, -1, 0), bend, bow.times(-0.8).atHeight(topM), trunkM, topRadiusM));
        branches.add(new Limb(new Vec3(0, -0.8, 0), new Vec3(0, 0, 0), trunk.at(0.25), 1.6 * trunkM, 0.5 * trunkM));
        List<Vec3> forks = new ArrayList<>(List.of(trunk.to(), trunk.at(0.8)));
        for (int bough = 0; bough < BOUGHS; bough++) {
            double fraction = (bough + random.unit()) / BOUGHS;
            Vec3 from = trunk.at(Scalars.mix(0.6 * Math.min(1, (kind.clearM() + 1) / (topM + 1)), 0.92, fraction));
            Vec2 out = Vec2.ofBearing(137.5 * bough + 15 * random.gaussian())
                    .times(radiusM * Scalars.mix(0.68, 0.4, fraction));
            Vec3 to = out.atHeight(Math.max(from.y() + 1, crownCentre.y() + domeM * (0.6 * fraction - 0.12)));
            Vec3 via = out.times(0.6)
                    .plus(random.direction().times(0.12 * radiusM))
                    .atHeight(Scalars.mix(from.y(), to.y(), 0.35));
            Limb limb = branches.add(new Limb(from, via, to, trunkM * Scalars.mix(0.5, 0.33, fraction), 0.16 * trunkM));
            forks.addAll(List.of(limb.to(), limb.at(0.7)));
        }
        return forks;
    }

    private void clump(PlantPartBuilder leaves, Vec3 middle, Vec3 crownward) {
        double sizeM = Math.sqrt(radiusM * (radiusM + domeM) / spec.clumps()) * random.between(0.95, 1.55);
        Rgb colour = spec.leaf().times(new Rgb(random.between(0.85, 1.2), 1, 1)).times(random.between(0.8, 1.2));
        for (int card = 0; card < spec.cards(); card++) {
            Vec3 any = anyDirection();
            Vec3 out = any.y() < -0.3 ? any.times(-1) : any;
            double depth = random.between(0.5, 1.05);
            Vec3 place =
                    middle.plus(out.flat().atHeight(out.y() * spec.flatness()).times(sizeM * depth));
            Vec3 facing = out.plus(Vec3.UP.times(0.45 / spec.flatness()))
                    .plus(anyDirection().times(0.7))
                    .normalized();
            Vec3 across = facing.cross(anyDirection()).normalized().times(spec.cardM() * random.between(0.75, 1.25));
            Vec3 normal = out.times(0.5).plus(crownward.times(0.45)).plus(facing.times(0.35));
            double sky = Scalars.clamp(
                    0.15 + (0.58 + 0.42 * out.y()) * (0.5 + 0.55 * depth) * (0.75 + 0.3 * crownward.y()), 0, 1);
            Rgb albedo = colour.times(new Rgb(0.36 + 0.98 * sky, 0.46 + 0.78 * sky, 0.55 + 0.6 * sky))
                    .times(random.between(0.72, 1.25));
            VertexShading shading = new VertexShading(normal, albedo, sky, 0.3);
            leaves.card(spec.leafTile(), place, across, facing.cross(across), shading, shading);
        }
    }

    private Vec3 anyDirection() {
        double rise = random.between(-1, 1);
        return random.direction().times(Math.sqrt(1 - rise * rise)).atHeight(rise);
    }
}
