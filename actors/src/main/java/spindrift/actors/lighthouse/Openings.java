package spindrift.actors.lighthouse;

import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Vec3;

/** Builds the windows, doors and wall lamps of a masonry building. Each builder faces out of a wall. */
final class Openings {
    private static final double JAMB_M = 0.17;

    private Openings() {}

    /** Adds a sash window in a stone surround, with its middle at the origin. */
    static void window(PartBuilder wall, double widthM, double heightM) {
        Fittings.window(wall.at(0, 0, 0.01), widthM, heightM, Paint.WHITE);
        wall.in(Paint.WHITE).box(0, 0, 0.035, widthM, 0.045, 0.03).box(0, 0, 0.03, 0.03, heightM, 0.025);
        wall.in(Masonry.DRESSED)
                .box(0, heightM / 2 + 0.15, -0.04, widthM + 2 * JAMB_M + 0.2, 0.24, 0.42)
                .box(0, -heightM / 2 - 0.09, 0, widthM + 2 * JAMB_M + 0.16, 0.13, 0.42)
                .paired()
                .box(widthM / 2 + JAMB_M / 2 + 0.03, 0, -0.07, JAMB_M, heightM + 0.06, 0.42);
    }

    /** Adds a boarded door in a stone surround, with its sill at the origin. */
    static void door(PartBuilder wall, Paint paint) {
        for (int board = -2; board <= 2; board++) {
            wall.in(paint.times(1 + 0.08 * (board % 2))).box(0.2 * board, 1.1, 0.02, 0.192, 2, 0.05);
        }
        wall.in(Paint.IRON).box(-0.16, 0.5, 0.05, 0.68, 0.06, 0.02).box(-0.16, 1.7, 0.05, 0.68, 0.06, 0.02);
        wall.in(Paint.BRASS).at(0.36, 1.1, 0.06).tube(Shapes.ring(0.06, 12), 0.012);
        wall.in(Masonry.DRESSED)
                .box(0, 2.25, 0.02, 1.6, 0.3, 0.3)
                .box(0, 0.02, 0.2, 1.5, 0.18, 0.6)
                .paired()
                .box(0.61, 1.05, 0, 0.22, 2.1, 0.28);
    }

    /** Adds a lantern with its flame at the origin, on a bracket from a wall that is {@code reachM} behind it. */
    static void lamp(PartBuilder wall, double reachM) {
        Fittings.lantern(wall.scaled(1.3).at(0, -0.15, 0), Paint.WHITE_LAMP);
        Vec3 hookM = new Vec3(0, 0.34, 0);
        wall.in(Paint.BLACK)
                .rod(hookM, new Vec3(0, 0.34, -reachM - 0.05), 0.022)
                .rod(hookM.plus(new Vec3(0, 0, -0.15)), new Vec3(0, 0.34 + 0.5 * reachM, -reachM - 0.1), 0.016);
    }
}
