package spindrift.terrain.plant;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.scatter.ScatterKind;

/** Generates a conifer: a spire of drooping branches, each a row of needle cards. */
final class Conifer {
    private static final int BRANCHES = 150;
    private static final Rgb NEEDLES = new Rgb(0.04, 0.078, 0.03);
    private static final Rgb BARK = new Rgb(0.11, 0.08, 0.06);

    private Conifer() {}

    static List<PlantPart> grow(ScatterKind kind, RandomStream random) {
        double heightM = kind.heightM();
        BranchMesher branches = new BranchMesher(0.15, 5);
        branches.add(
                new Limb(new Vec3(0, -1, 0), new Vec3(0.1, heightM / 2, 0), new Vec3(0, heightM - 0.6, 0), 0.27, 0.03));
        PlantPartBuilder leaves = new PlantPartBuilder(PlantPart.PartMaterial.LEAVES);
        double radiusM = kind.crownM() * random.between(0.85, 1.1);
        int tiers = 10 + random.below(4);
        for (int branch = 0; branch < BRANCHES; branch++) {
            double even = tiers * Math.sqrt((branch + 0.5) / BRANCHES);
            double down = Scalars.mix(even, Math.floor(even), 0.6) / tiers;
            Vec3 from = new Vec3(0, Scalars.mix(heightM - 0.7, kind.clearM() + 0.8, down), 0);
            double lengthM = (0.25 + radiusM * down) * random.between(0.7, 1.12);
            branch(leaves, from, Vec2.ofBearing(137.5 * branch + 12 * random.gaussian()), lengthM, down, random);
        }
        return List.of(leaves.build(), branches.build(BARK, new Vec2(26, 6), height -> 0.4));
    }

    private static void branch(
            PlantPartBuilder leaves, Vec3 from, Vec2 out, double lengthM, double down, RandomStream random) {
        int sprays = 1 + (int) (lengthM / 0.5);
        double slope = Scalars.mix(0.9, -0.45, Math.sqrt(Math.sqrt(down)));
        Rgb colour = NEEDLES.times(random.between(0.8, 1.2));
        for (int spray = 0; spray < 2 * sprays; spray++) {
            double fraction = (Math.floorDiv(spray, 2) + 0.6) / sprays;
            Vec3 middle = from.plus(out.atHeight(slope).times(lengthM * fraction));
            Vec3 along = out.plus(random.direction().times(0.3))
                    .atHeight(slope - 0.15 + 0.15 * random.gaussian())
                    .normalized();
            // The two cards at each position form a ridge, which has some depth when seen from the side.
            Vec3 across = out.turnedLeft().atHeight(spray % 2 == 0 ? 0.6 : -0.6).normalized();
            double sizeM = Scalars.mix(0.4, 0.72, down) * random.between(0.85, 1.15);
            double sky = (0.25 + 0.6 * fraction) * (1 - 0.3 * down);
            Vec3 normal = out.plus(random.direction().times(0.25)).atHeight(0.75);
            VertexShading foot = new VertexShading(normal, colour.times(0.8), 0.7 * sky, 0.1);
            Rgb tipColour = colour.times(new Rgb(1 + 0.5 * fraction, 1 + 0.3 * fraction, 1));
            VertexShading tip = new VertexShading(normal, tipColour, sky + 0.15, 0.3 * fraction);
            leaves.card(LeafTile.NEEDLES, middle, across.times(0.9 * sizeM), along.times(sizeM), foot, tip);
        }
    }
}
