package spindrift.actors.parts;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the small parts that a ship or a building has several of. Each is added at its builder's origin. */
public final class Fittings {
    private Fittings() {}

    public static void porthole(PartBuilder wall, double radiusM) {
        wall.in(Paint.BRASS)
                .latheAboutZ(radiusM + 0.045, 0, radiusM + 0.035, 0.03, radiusM, 0.035, radiusM - 0.01, 0.01);
        GridMesh pane = Shapes.lathed(Shapes.Z_AXIS, radiusM, 0.016, 0, 0.02);
        wall.in(Paint.GLASS)
                .add(pane.withUvs((i, j) -> new Vec2(
                        0.5 + 0.2 * pane.point(i, j).x() / radiusM,
                        0.45 + 0.2 * pane.point(i, j).y() / radiusM)));
    }

    public static void window(PartBuilder wall, double widthM, double heightM, Paint frame) {
        wall.in(Paint.GLASS)
                .add(GridMesh.of(2, 2, (right, up) -> new Vec3(widthM * (right - 0.5), heightM * (up - 0.5), 0.012))
                        .withUnitUvs());
        frame(wall.in(frame), widthM, heightM);
    }

    /** Adds four mouldings round an opening. */
    public static void frame(PartBuilder wall, double widthM, double heightM) {
        double x = widthM / 2;
        double y = heightM / 2;
        for (int side = -1; side <= 1; side += 2) {
            List<Vec3> upright = List.of(new Vec3(side * x, -y, 0.015), new Vec3(side * x, y, 0.015));
            wall.add(Shapes.bar(upright, Shapes.Z_AXIS, 0.06, 0.05));
            wall.bar(List.of(new Vec3(-x - 0.04, side * y, 0.02), new Vec3(x + 0.04, side * y, 0.02)), 0.06, 0.06);
        }
    }

    /** Adds a door with its sill at the origin. */
    public static void door(PartBuilder wall) {
        wall.in(Paint.TEAK).box(0, 0.88, 0.015, 0.7, 1.76, 0.05);
        frame(wall.in(Paint.TEAK.times(0.7)).at(0, 0.52, 0.02), 0.44, 0.66);
        porthole(wall.at(0, 1.34, 0.04), 0.11);
        wall.in(Paint.BRASS).at(0.28, 0.92, 0.04).latheAboutZ(0.012, 0, 0.012, 0.03, 0.03, 0.045, 0, 0.07);
    }

    public static void lifebuoy(PartBuilder wall) {
        List<Vec3> ring = Shapes.ring(0.29, 24);
        for (int quarter = 0; quarter < 4; quarter++) {
            PartBuilder turned = wall.at(Pose.of(new Vec3(0, 0, 0.07), 0, 0, 90 * quarter + 15));
            turned.in(Paint.WHITE).tube(ring.subList(2, 7), 0.066);
            turned.in(Paint.RED).tube(ring.subList(0, 3), 0.07);
        }
    }

    /** Adds a cowl ventilator whose mouth faces forward. */
    public static void ventilator(PartBuilder deck, double heightM, double radiusM) {
        PartBuilder buff = deck.in(Paint.BUFF);
        double flangeM = 1.3 * radiusM;
        double collarM = 1.12 * radiusM;
        double neckM = heightM - 0.1;
        double lipM = heightM - 0.09;
        double topM = heightM + 0.01;
        buff.lathe(
                flangeM, 0, flangeM, 0.08, radiusM, 0.1, radiusM, neckM, collarM, lipM, collarM, heightM, radiusM,
                topM);
        double bendM = 2.1 * radiusM;
        List<Vec3> bend = Shapes.curve(8, along -> {
            double angle = 1.62 * along;
            return new Vec3(0, heightM + bendM * StrictMath.sin(angle), 0.8 * bendM * (StrictMath.cos(angle) - 1));
        });
        DoubleUnaryOperator flare = along -> radiusM * (1 + 0.95 * StrictMath.pow(along, 1.5));
        buff.add(Shapes.tube(bend, flare));
        GridMesh inside = Shapes.tube(bend, along -> 0.97 * flare.applyAsDouble(along));
        deck.in(Paint.RED).add(inside.flipped());
        buff.facing(bend.get(8), bend.get(8).minus(bend.get(7))).tube(Shapes.ring(1.93 * radiusM, 20), 0.02);
    }

    public static void lantern(PartBuilder foot, Paint glass) {
        foot.in(Paint.BRASS)
                .lathe(0, 0, 0.11, 0, 0.11, 0.06, 0.09, 0.06)
                .lathe(0.09, 0.24, 0.115, 0.24, 0.05, 0.33, 0.05, 0.38, 0, 0.4);
        foot.in(glass).lathe(0.09, 0.06, 0.105, 0.15, 0.09, 0.24);
    }

    /** Adds stanchions and two wires under a teak handrail, along a path on a deck. */
    public static void railing(PartBuilder parts, List<Vec3> foot) {
        double sinceM = Double.MAX_VALUE;
        for (int i = 0; i < foot.size(); i++) {
            sinceM += i == 0 ? 0 : foot.get(i).minus(foot.get(i - 1)).length();
            if (sinceM > 0.8 || i == foot.size() - 1) {
                parts.in(Paint.WHITE).rod(foot.get(i), foot.get(i).plus(Vec3.UP.times(0.95)), 0.022);
                sinceM = 0;
            }
        }
        parts.in(Paint.WHITE).at(0, 0.33, 0).tube(foot, 0.014).at(0, 0.31, 0).tube(foot, 0.014);
        parts.in(Paint.TEAK).at(0, 0.96, 0).tube(foot, 0.034);
    }

    /** Adds a ladder whose rungs run across the ship. */
    public static void ladder(PartBuilder parts, Vec3 footM, Vec3 headM) {
        Vec3 half = new Vec3(0.26, 0, 0);
        parts.rod(footM.plus(half), headM.plus(half), 0.025).rod(footM.minus(half), headM.minus(half), 0.025);
        int rungs = (int) (headM.minus(footM).length() / 0.28);
        for (int rung = 1; rung < rungs; rung++) {
            Vec3 middle = footM.mix(headM, (double) rung / rungs);
            parts.bar(List.of(middle.minus(half), middle.plus(half)), 0.1, 0.03);
        }
    }

    public static void bollards(PartBuilder deck) {
        deck.in(Paint.BLACK).box(0, 0.02, 0, 0.28, 0.1, 0.8);
        for (double z : new double[] {-0.22, 0.22}) {
            deck.in(Paint.BLACK).at(0, 0, z).lathe(0.085, 0, 0.085, 0.36, 0.12, 0.38, 0.11, 0.42, 0, 0.44);
        }
    }

    public static void barrel(PartBuilder deck) {
        deck.in(Paint.DEAL.times(0.5))
                .lathe(0.25, 0, 0.3, 0.2, 0.32, 0.42, 0.3, 0.64, 0.25, 0.84, 0.225, 0.84, 0.225, 0.8, 0, 0.8);
        deck.in(Paint.IRON)
                .lathe(0.264, 0.03, 0.277, 0.08)
                .lathe(0.31, 0.23, 0.315, 0.28)
                .lathe(0.315, 0.56, 0.31, 0.61)
                .lathe(0.277, 0.76, 0.264, 0.81);
    }

    public static void coil(PartBuilder deck, double radiusM) {
        DoubleFunction<Vec3> helix = along -> Vec3.ofBearing(1800 * along, 0)
                .times(radiusM * (1 + 0.1 * StrictMath.sin(19 * along)))
                .plus(Vec3.UP.times(0.03 + 0.17 * along));
        deck.in(Paint.HEMP).tube(Shapes.curve(70, helix), 0.027);
    }

    public static void block(PartBuilder at) {
        PartBuilder axle = at.facing(Vec3.ZERO, Shapes.X_AXIS);
        axle.in(Paint.TEAK)
                .latheAboutZ(0, -0.045, 0.08, -0.04, 0.095, -0.015, 0.06, 0, 0.095, 0.015, 0.08, 0.04, 0, 0.045);
        axle.in(Paint.IRON).box(0, 0, 0, 0.035, 0.25, 0.1);
    }
}
