package spindrift.actors.lighthouse;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the top of a lighthouse: its corbelled gallery, glazed lantern, lens and roof. The gallery's floor is at y = 0. */
final class Lantern {
    private static final double GALLERY_RADIUS_M = 3.05;
    private static final double RADIUS_M = 1.65;
    private static final double SILL_M = 1.55;
    private static final double EAVES_M = 3.95;
    private static final int CORBELS = 20;
    private static final int PANES = 12;

    /** The joint that turns with the beams. */
    private static final int LENS_JOINT = 1;

    private static final int PRISMS = 22;
    private static final double LENS_HALF_HEIGHT_M = 0.95;
    private static final double LENS_RADIUS_M = 0.72;
    private static final Rgb LENS_GLASS = new Rgb(0.3, 0.4, 0.36);

    private Lantern() {}

    static void build(PartBuilder floor, Paint trim, int beams, Rgb light) {
        gallery(floor);
        railing(floor.in(trim.times(0.8)));
        glazing(floor, trim);
        lens(floor.at(0, TowerShape.LIGHT_ABOVE_GALLERY_M, 0).onJoint(LENS_JOINT), beams, light);
        roof(floor.at(0, EAVES_M, 0), trim);
    }

    private static void gallery(PartBuilder floor) {
        double neckM = TowerShape.NECK_RADIUS_M;
        double edgeM = GALLERY_RADIUS_M;
        PartBuilder stone = floor.in(Masonry.DRESSED.times(1.25));
        stone.lathe(neckM, -1.62, neckM + 0.16, -1.56, neckM + 0.2, -1.46, neckM + 0.16, -1.36, neckM, -1.32)
                .lathe(neckM, -0.32, edgeM - 0.12, -0.32, edgeM - 0.1, -0.2, edgeM, -0.16, edgeM, 0, RADIUS_M, 0.02);
        for (int corbel = 0; corbel < CORBELS; corbel++) {
            Vec3 out = Vec3.ofBearing(360.0 * (corbel + 0.5) / CORBELS, 0);
            PartBuilder bracket = stone.facing(out.times(neckM), out);
            for (int course = 0; course < 3; course++) {
                double reachM = 0.8 - 0.25 * course;
                bracket.box(0, -0.46 - 0.29 * course, reachM / 2 - 0.05, 0.27, 0.29, reachM + 0.1);
            }
        }
    }

    private static void railing(PartBuilder iron) {
        double radiusM = GALLERY_RADIUS_M - 0.12;
        int balusters = 4 * CORBELS;
        for (int baluster = 0; baluster < balusters; baluster++) {
            PartBuilder foot =
                    iron.at(Vec3.ofBearing(360.0 * baluster / balusters, 0).times(radiusM));
            if (baluster % 4 == 2) {
                foot.lathe(0.06, 0, 0.034, 0.14, 0.03, 1.12, 0.06, 1.18, 0, 1.28);
            } else {
                foot.in(new Paint(Finish.CLOTH, iron.paint().colour()))
                        .rod(Vec3.UP.times(0.15), Vec3.UP.times(1.05), 0.013);
            }
        }
        iron.tube(circle(radiusM, 1.07), 0.032).tube(circle(radiusM, 0.15), 0.022);
    }

    private static List<Vec3> circle(double radiusM, double heightM) {
        return Shapes.curve(48, along -> onCircle(360 * along, radiusM, heightM));
    }

    private static Vec3 onCircle(double bearingDeg, double radiusM, double heightM) {
        return Vec3.ofBearing(bearingDeg, 0).times(radiusM).plus(Vec3.UP.times(heightM));
    }

    /** Adds the lantern's iron wall, its glass, and the diagonal astragals that hold the panes. */
    private static void glazing(PartBuilder floor, Paint trim) {
        floor.in(Paint.WHITE.riveted()).lathe(RADIUS_M + 0.04, 0, RADIUS_M + 0.04, SILL_M - 0.12);
        floor.in(trim)
                .lathe(RADIUS_M + 0.12, 0, RADIUS_M + 0.12, 0.16, RADIUS_M, 0.2)
                .lathe(
                        RADIUS_M,
                        SILL_M - 0.16,
                        RADIUS_M + 0.2,
                        SILL_M - 0.08,
                        RADIUS_M + 0.2,
                        SILL_M,
                        RADIUS_M - 0.15,
                        SILL_M + 0.02);
        floor.in(Paint.IRON).lathe(RADIUS_M - 0.15, SILL_M - 0.02, 0, SILL_M - 0.02);
        floor.facing(onCircle(180, RADIUS_M + 0.04, 0.2), Vec3.ofBearing(180, 0))
                .in(trim)
                .box(0, 0.6, 0, 0.62, 1.15, 0.12);
        floor.in(new Paint(Finish.PANE, Rgb.WHITE)).lathe(RADIUS_M - 0.01, SILL_M, RADIUS_M - 0.01, EAVES_M);
        for (int pane = 0; pane < PANES; pane++) {
            double bearingDeg = 360.0 * pane / PANES;
            for (double twistDeg : new double[] {-360.0 / PANES, 360.0 / PANES}) {
                floor.in(Paint.IRON)
                        .tube(
                                Shapes.curve(
                                        6,
                                        up -> onCircle(
                                                bearingDeg + twistDeg * up,
                                                RADIUS_M,
                                                Scalars.mix(SILL_M, EAVES_M, up))),
                                0.02);
            }
            if (pane % 2 == 1) {
                Vec3 out = Vec3.ofBearing(bearingDeg, 0);
                floor.in(Paint.BRASS)
                        .facing(onCircle(bearingDeg, RADIUS_M + 0.03, 0.95), out)
                        .latheAboutZ(0.11, 0, 0.1, 0.05, 0, 0.07);
            }
        }
    }

    /** Adds a Fresnel lens about the origin: a barrel of prisms in a brass frame, with a bullseye for each beam. */
    private static void lens(PartBuilder focus, int beams, Rgb light) {
        Paint bright = new Paint(Finish.lamp(light.times(9)), LENS_GLASS);
        Paint dim = new Paint(Finish.lamp(light.times(1.6)), LENS_GLASS.times(0.4));
        DoubleUnaryOperator radiusM =
                y -> LENS_RADIUS_M * Math.sqrt(1 - 0.8 * y * y / (LENS_HALF_HEIGHT_M * LENS_HALF_HEIGHT_M));
        double pitchM = 2 * LENS_HALF_HEIGHT_M / PRISMS;
        for (int prism = 0; prism < PRISMS; prism++) {
            double y = prism * pitchM - LENS_HALF_HEIGHT_M;
            double ridgeM = radiusM.applyAsDouble(y + pitchM / 2) + 0.04;
            focus.in(bright).lathe(radiusM.applyAsDouble(y), y, ridgeM, y + 0.4 * pitchM);
            focus.in(dim).lathe(ridgeM, y + 0.4 * pitchM, radiusM.applyAsDouble(y + pitchM), y + pitchM);
        }
        PartBuilder brass = focus.in(Paint.BRASS);
        brass.lathe(0.5, -1.25, 0.3, -1.1, 0.42, -1, 0.38, -0.93).lathe(0.37, 0.93, 0.37, 0.99, 0, 1.05);
        int ribs = beams < 3 ? 4 : beams;
        for (int rib = 0; rib < ribs; rib++) {
            double bearingDeg = 360 * (rib + 0.5) / ribs;
            brass.tube(
                    Shapes.curve(10, up -> {
                        double y = LENS_HALF_HEIGHT_M * (2 * up - 1);
                        return onCircle(bearingDeg, radiusM.applyAsDouble(y) + 0.04, y);
                    }),
                    0.018);
        }
        for (int beam = 0; beam < beams; beam++) {
            Vec3 out = Vec3.ofBearing(360.0 * beam / beams, 0);
            PartBuilder eye = focus.facing(out.times(LENS_RADIUS_M), out).scaled(Math.min(1, 5.0 / beams));
            eye.in(bright)
                    .latheAboutZ(0.4, -0.1, 0.4, 0.03, 0.3, 0.1, 0.29, 0.06, 0.2, 0.14, 0.19, 0.1, 0.1, 0.16, 0, 0.18);
        }
    }

    private static void roof(PartBuilder eaves, Paint trim) {
        double edgeM = RADIUS_M + 0.25;
        eaves.in(Paint.WHITE.times(0.15)).lathe(0, 0.5, RADIUS_M - 0.1, 0);
        eaves.in(trim).lathe(RADIUS_M - 0.1, 0, RADIUS_M + 0.05, -0.04, edgeM, 0.12, edgeM, 0.24, RADIUS_M, 0.26);
        GridMesh.Surface<Vec3> dome = (around, up) ->
                onCircle(-360 * around, RADIUS_M * StrictMath.cos(1.42 * up), 0.25 + 1.3 * StrictMath.sin(1.42 * up));
        eaves.in(trim).add(GridMesh.of(48, 10, dome));
        for (int rib = 0; rib < PANES; rib++) {
            double around = (double) rib / PANES;
            eaves.in(trim.times(0.75)).tube(Shapes.curve(10, up -> dome.at(around, up)), 0.03);
        }
        eaves.in(trim)
                .lathe(0.34, 1.48, 0.2, 1.62, 0.18, 1.8, 0.3, 1.87, 0.38, 2.02, 0.38, 2.14, 0.28, 2.32, 0.05, 2.42);
        PartBuilder vane =
                eaves.in(Paint.BLACK).lathe(0.035, 2.4, 0.025, 3.4, 0, 3.9).at(Pose.of(Vec3.UP.times(3.2), 35, 0, 0));
        vane.rod(new Vec3(0, 0, -0.55), new Vec3(0, 0, 0.5), 0.02).box(0, 0, 0.45, 0.02, 0.28, 0.42);
        vane.latheAboutZ(0, -0.78, 0.07, -0.52, 0, -0.52);
        eaves.in(Paint.BLACK).at(0, 2.8, 0).box(0, 0, 0, 0.8, 0.025, 0.025).box(0, 0, 0, 0.025, 0.025, 0.8);
    }
}
