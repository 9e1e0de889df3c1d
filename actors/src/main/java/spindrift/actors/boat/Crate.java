package spindrift.actors.boat;

import java.util.List;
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
        for (int board = 0; board < BOARDS; board++) {
            double y = boardM * (board - (BOARDS - 1) / 2.0);
            slat(
                    wall.in(Paint.DEAL.times(random.between(0.55, 1.2))),
                    new Vec3(THICKNESS_M - widthM / 2, y, -0.04),
                    new Vec3(widthM / 2 - THICKNESS_M, y, -0.04),
                    boardM - 0.006);
        }
        double x = (widthM - BATTEN_M) / 2 - 0.002;
        double y = (heightM - BATTEN_M) / 2 - 0.002;
        double z = -THICKNESS_M / 2;
        for (int side = -1; side <= 1; side += 2) {
            slat(
                    wall.in(Paint.DEAL.times(random.between(0.65, 0.9))),
                    new Vec3(side * x, 0.002 - heightM / 2, z),
                    new Vec3(side * x, heightM / 2 - 0.002, z),
                    BATTEN_M);
            slat(
                    wall.in(Paint.DEAL.times(random.between(0.65, 0.9))),
                    new Vec3(BATTEN_M / 2 - x, side * y, z),
                    new Vec3(x - BATTEN_M / 2, side * y, z),
                    BATTEN_M);
            wall.paired().in(Paint.IRON).at(x, side * y, 0).latheAboutZ(0.016, 0, 0, 0.006);
            wall.paired()
                    .in(Paint.IRON)
                    .bar(
                            List.of(
                                    new Vec3(x - 0.05, side * (y - 0.09), 0),
                                    new Vec3(widthM / 2, side * (y - 0.09), 0)),
                            0.008,
                            0.04);
        }
        slat(wall.in(Paint.DEAL.times(0.85)), new Vec3(-x, -y, z - 0.005), new Vec3(x, y, z - 0.005), BATTEN_M);
    }

    private static void slat(PartBuilder wall, Vec3 fromM, Vec3 toM, double widthM) {
        wall.add(Shapes.bar(Shapes.line(fromM, toM), new Vec3(0, 0, 1), widthM, THICKNESS_M));
    }
}
