package spindrift.actors.boat;

import java.util.List;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/** Builds a boarded crate with battens, braces and iron corners. */
final class Crate {
    private static final int BOARDS = 5;
    private static final double BATTEN_M = 0.11;
    private static final double THICKNESS_M = 0.03;

    private Crate() {}

    static void build(PartBuilder parts) {
        double widthM = Hull.CRATE.lengthM();
        double heightM = 2 * Hull.CRATE.draftM();
        parts.in(Paint.TAR).box(0, 0, 0, widthM - 0.1, heightM - 0.1, widthM - 0.1);
        for (int side = 0; side < 4; side++) {
            Vec3 out = Vec3.ofBearing(90 * side, 0);
            face(parts.facing(out.times(widthM / 2), out), widthM, heightM, side);
        }
        for (int end = -1; end <= 1; end += 2) {
            face(parts.at(Pose.of(Vec3.UP.times(end * heightM / 2), 0, -90 * end, 0)), widthM, widthM, 5 + end);
        }
    }

    private static void face(PartBuilder wall, double widthM, double heightM, int number) {
        RandomStream random = new RandomStream(Hash.of(11, number));
        double boardM = (heightM - 2 * THICKNESS_M) / BOARDS;
        double endM = widthM / 2 - THICKNESS_M;
        for (int board = 0; board < BOARDS; board++) {
            double y = boardM * (board - (BOARDS - 1) / 2.0);
            PartBuilder wood = wall.in(Paint.DEAL.times(random.between(0.55, 1.2)));
            slat(wood, new Vec3(-endM, y, -0.04), new Vec3(endM, y, -0.04), boardM - 0.006);
        }
        double x = (widthM - BATTEN_M) / 2 - 0.002;
        double y = (heightM - BATTEN_M) / 2 - 0.002;
        double z = -THICKNESS_M / 2;
        double topM = heightM / 2 - 0.002;
        for (int side = -1; side <= 1; side += 2) {
            PartBuilder upright = wall.in(Paint.DEAL.times(random.between(0.65, 0.9)));
            slat(upright, new Vec3(side * x, -topM, z), new Vec3(side * x, topM, z), BATTEN_M);
            PartBuilder rail = wall.in(Paint.DEAL.times(random.between(0.65, 0.9)));
            slat(rail, new Vec3(BATTEN_M / 2 - x, side * y, z), new Vec3(x - BATTEN_M / 2, side * y, z), BATTEN_M);
            PartBuilder iron = wall.paired().in(Paint.IRON);
            iron.at(x, side * y, 0).latheAboutZ(0.016, 0, 0, 0.006);
            double strapM = side * (y - 0.09);
            iron.bar(List.of(new Vec3(x - 0.05, strapM, 0), new Vec3(widthM / 2, strapM, 0)), 0.008, 0.04);
        }
        slat(wall.in(Paint.DEAL.times(0.85)), new Vec3(-x, -y, z - 0.005), new Vec3(x, y, z - 0.005), BATTEN_M);
    }

    private static void slat(PartBuilder wall, Vec3 fromM, Vec3 toM, double widthM) {
        wall.add(Shapes.bar(Shapes.line(fromM, toM), Shapes.Z_AXIS, widthM, THICKNESS_M));
    }
}
