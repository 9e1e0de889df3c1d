package spindrift.actors.battle;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.model.Model;
import spindrift.actors.model.ProceduralModel;
import spindrift.actors.model.SubmeshBuilder;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/** Builds a ball, and the sets of splinters and stones that it throws. Each fragment of a set has its own joint. */
final class FragmentMeshes {
    static final int FRAGMENTS = 56;

    /** The controls of one fragment: its position, its rotation as an axis times an angle, and its scale. */
    static final int CONTROLS = 7;

    private static final Rgb IRON = new Rgb(0.075, 0.073, 0.075);
    private static final Rgb RUST = new Rgb(0.1, 0.045, 0.022);
    private static final Rgb FRESH_WOOD = new Rgb(0.62, 0.42, 0.21);
    private static final Rgb TARRED_WOOD = new Rgb(0.05, 0.035, 0.025);
    private static final Rgb STONE = new Rgb(0.2, 0.17, 0.135);

    private FragmentMeshes() {}

    /** Returns a pitted sphere of radius 1 m, with the seam of its mould. */
    static Model ball() {
        GridMesh grid = GridMesh.of(72, 48, (round, up) -> {
            Vec3 out = Vec3.ofBearing(-360 * round, 180 * up - 90);
            double pits = Math.max(noise(1, out, 7) - 0.2, 0);
            return out.times(1
                    + 0.012 * Scalars.smoothstep(0.06, 0, Math.abs(out.y()))
                    - 0.03 * pits
                    + 0.006 * noise(2, out, 3));
        });
        SubmeshBuilder mesh = new SubmeshBuilder(Material.plain(0.6, 0.42));
        for (int i = 0; i < grid.columns(); i++) {
            for (int j = 0; j < grid.rows(); j++) {
                Vec3 point = grid.point(i, j);
                double rust = Scalars.smoothstep(0.05, 0.5, noise(3, point, 2) + 0.6 * noise(1, point, 7));
                int here = mesh.vertex(point, grid.normal(i, j), Vec2.ZERO, IRON.mix(RUST, rust), 1, 0);
                if (i > 0 && j > 0) {
                    mesh.quad(here - grid.rows() - 1, here - 1, here, here - grid.rows());
                }
            }
        }
        return ProceduralModel.rigid(List.of(mesh.build()));
    }

    private static double noise(int seed, Vec3 point, double frequency) {
        return Noise.gradient(seed, frequency * point.x(), frequency * point.y(), frequency * point.z());
    }

    /** Returns splinters 1 m long. Each is a few slivers side by side, and some have the hull's tar on one face. */
    static Model splinters(int variant) {
        SubmeshBuilder mesh = new SubmeshBuilder(Material.plain(0, 0.8));
        for (int joint = 0; joint < FRAGMENTS; joint++) {
            RandomStream random = new RandomStream(Hash.of(1, variant, joint));
            double widthM = random.between(0.03, 0.065);
            Rgb outside = random.unit() < 0.55 ? TARRED_WOOD : FRESH_WOOD;
            int slivers = 1 + random.below(4);
            for (int sliver = 0; sliver < slivers; sliver++) {
                Vec3 middleM = new Vec3(1.1 * widthM * sliver, 0, random.between(-0.15, 0.15));
                Vec3 halfM = new Vec3(widthM, 0.55 * widthM, random.between(0.25, 0.5));
                Rgb wood = FRESH_WOOD.times(random.between(0.6, 1.15));
                bipyramid(mesh, random, new FragmentShape(Pose.of(middleM, 0, 0, 0), halfM, wood, outside), joint);
            }
        }
        return new ProceduralModel(List.of(mesh.build()), FragmentMeshes::joints);
    }

    /** Returns the splinters that jut from the ends of a hole of radius 1 m, whose surface faces up. */
    static Model tornPlanks(int variant) {
        SubmeshBuilder mesh = new SubmeshBuilder(Material.plain(0, 0.8));
        RandomStream random = new RandomStream(Hash.of(3, variant));
        for (int splinter = 0; splinter < 14; splinter++) {
            double end = splinter % 2 == 0 ? 1 : -1;
            double acrossM = random.between(-1.2, 1.2);
            Vec3 rootM = new Vec3(acrossM, -0.1, end * random.between(1, 1.9) * Math.sqrt(1 - acrossM * acrossM / 2));
            Pose lean = Pose.of(rootM, random.between(-22, 22), end * random.between(25, 75), random.between(-50, 50));
            Vec3 halfM = new Vec3(
                    random.between(0.1, 0.24), 0.09, random.between(0.7, 1.3) + 0.9 * random.unit() * random.unit());
            Rgb wood = FRESH_WOOD.times(random.between(0.45, 1));
            bipyramid(mesh, random, new FragmentShape(lean, halfM, wood, splinter % 3 == 0 ? TARRED_WOOD : wood), 0);
        }
        return ProceduralModel.rigid(List.of(mesh.build()));
    }

    /** Returns stones 1 m across. */
    static Model stones(int variant) {
        SubmeshBuilder mesh = new SubmeshBuilder(Material.plain(0, 0.9));
        for (int joint = 0; joint < FRAGMENTS; joint++) {
            RandomStream random = new RandomStream(Hash.of(2, variant, joint));
            Rgb colour = STONE.times(random.between(0.5, 1.3));
            for (int lump = 0; lump < 3; lump++) {
                Vec3 middleM = new Vec3(random.gaussian(), random.gaussian(), random.gaussian()).times(0.08);
                Vec3 halfM = new Vec3(random.between(0.3, 0.5), random.between(0.25, 0.45), random.between(0.3, 0.5));
                bipyramid(
                        mesh,
                        random,
                        new FragmentShape(Pose.of(middleM, 60 * lump, 35 * lump, 0), halfM, colour, colour),
                        joint);
            }
        }
        return new ProceduralModel(List.of(mesh.build()), FragmentMeshes::joints);
    }

    private record FragmentShape(Pose pose, Vec3 halfM, Rgb colour, Rgb topColour) {}

    /** Adds an uneven, flat-shaded bipyramid whose points lie along its own z. */
    private static void bipyramid(SubmeshBuilder mesh, RandomStream random, FragmentShape shape, int joint) {
        int sides = 5;
        Vec3 halfM = shape.halfM;
        List<Vec3> waist = IntStream.range(0, sides)
                .mapToDouble(side -> Scalars.TAU * (side + random.between(-0.25, 0.25)) / sides)
                .mapToObj(angle -> shape.pose.pointToWorld(new Vec3(
                        halfM.x() * StrictMath.cos(angle),
                        halfM.y() * StrictMath.sin(angle),
                        halfM.z() * random.between(-0.35, 0.35))))
                .toList();
        for (int end = -1; end <= 1; end += 2) {
            Vec3 tipM = shape.pose.pointToWorld(new Vec3(halfM.x() * random.between(-0.5, 0.5), 0, end * halfM.z()));
            for (int side = 0; side < sides; side++) {
                Vec3 first = waist.get(side);
                Vec3 second = waist.get(Math.floorMod(side + end, sides));
                Vec3 normal = second.minus(first).cross(tipM.minus(first)).normalized();
                Rgb colour = normal.y() > 0.5 ? shape.topColour : shape.colour;
                mesh.triangle(
                        mesh.vertex(first, normal, Vec2.ZERO, colour, 1, joint),
                        mesh.vertex(second, normal, Vec2.ZERO, colour, 1, joint),
                        mesh.vertex(tipM, normal, Vec2.ZERO, colour, 1, joint));
            }
        }
    }

    private static List<Joint> joints(List<Double> controls) {
        return IntStream.range(0, FRAGMENTS)
                .mapToObj(index -> controls.subList(CONTROLS * index, CONTROLS * (index + 1)))
                .map(own -> {
                    Vec3 turn = new Vec3(own.get(3), own.get(4), own.get(5));
                    return new Joint(
                            turned(Shapes.X_AXIS, turn).times(own.get(6)),
                            turned(Vec3.UP, turn).times(own.get(6)),
                            turned(Shapes.Z_AXIS, turn).times(own.get(6)),
                            new Vec3(own.get(0), own.get(1), own.get(2)));
                })
                .toList();
    }

    /** Rotates a vector by Rodrigues's formula, about an axis whose length is the angle. */
    private static Vec3 turned(Vec3 vector, Vec3 turn) {
        double angle = turn.length();
        Vec3 axis = turn.times(1 / Math.max(angle, 1e-12));
        double cosine = StrictMath.cos(angle);
        return vector.times(cosine)
                .plus(axis.cross(vector).times(StrictMath.sin(angle)))
                .plus(axis.times(axis.dot(vector) * (1 - cosine)));
    }
}
