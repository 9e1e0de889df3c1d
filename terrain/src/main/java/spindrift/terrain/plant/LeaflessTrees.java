package spindrift.terrain.plant;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.scatter.ScatterKind;

/** Generates trees that have no leaves. */
final class LeaflessTrees {
    private LeaflessTrees() {}

    /** Generates a cactus: a ribbed column with arms that turn upwards. */
    static List<PlantPart> cactus(ScatterKind kind, RandomStream random) {
        BranchMesher branches = new BranchMesher(0.11, 1.4);
        double heightM = kind.heightM() * random.between(0.8, 0.95);
        Limb trunk = branches.add(
                new Limb(new Vec3(0, -0.6, 0), new Vec3(0.06, heightM / 2, 0), new Vec3(0, heightM, 0), 0.33, 0.26));
        int arms = 2 + random.below(3);
        for (int arm = 0; arm < arms; arm++) {
            Vec3 from = trunk.at(random.between(0.38, 0.62));
            Vec2 out =
                    Vec2.ofBearing(360.0 * arm / arms + 15 * random.gaussian()).times(random.between(0.8, 1.05));
            Vec3 tip = out.atHeight(from.y() + random.between(1.1, 2));
            branches.add(new Limb(from, out.times(1.1).atHeight(from.y() - 0.15), tip, 0.17, 0.2));
        }
        return List.of(branches.build(new Rgb(0.09, 0.14, 0.06), new Vec2(20, 0.25), height -> 0.9));
    }

    /** Generates a dead, bleached tree. */
    static List<PlantPart> snag(ScatterKind kind, RandomStream random) {
        BranchMesher branches = new BranchMesher(0.13, 2);
        Vec3 top = random.direction().times(0.2).atHeight(kind.heightM());
        Limb trunk = branches.add(
                new Limb(new Vec3(0, -1, 0), random.direction().times(0.35).atHeight(top.y() / 2), top, 0.3, 0.05));
        for (int bough = 0; bough < 6; bough++) {
            Vec3 from = trunk.at(0.38 + 0.085 * bough);
            Vec2 out = Vec2.ofBearing(137.5 * bough + 20 * random.gaussian())
                    .times(kind.crownM() * random.between(0.5, 1) * (1 - 0.08 * bough));
            Vec3 via = out.times(0.7).plus(random.direction().times(0.5)).atHeight(from.y() + 0.2);
            Limb limb = branches.add(
                    new Limb(from, via, out.atHeight(from.y() + random.between(0.8, 2)), 0.12 - 0.01 * bough, 0.035));
            for (int twig = 0; twig < 4; twig++) {
                Vec3 fork = limb.at(0.4 + 0.2 * twig);
                branches.twig(fork, fork.plus(random.direction().times(0.7).atHeight(random.between(0.2, 1.1))), 0.04);
            }
        }
        return List.of(branches.build(new Rgb(0.27, 0.245, 0.215), new Vec2(26, 2), height -> 0.9));
    }
}
