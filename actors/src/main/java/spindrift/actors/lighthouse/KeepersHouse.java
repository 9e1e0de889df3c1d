package spindrift.actors.lighthouse;

import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds a one-storey cottage, and the passage that joins it to the tower. Its ridge runs along x. */
final class KeepersHouse {
    private static final double HALF_LENGTH_M = TowerShape.HOUSE_HALF_M.x();
    private static final double HALF_WIDTH_M = TowerShape.HOUSE_HALF_M.z();
    private static final double EAVES_M = 2.9;
    private static final double RIDGE_M = 5;
    private static final double PASSAGE_M = 2.6;

    /** The top of a chimney's pot. */
    static final Vec3 CHIMNEY_M = new Vec3(HALF_LENGTH_M - 0.3, RIDGE_M + 1.5, 0.22);

    private KeepersHouse() {}

    static void build(PartBuilder floor, Paint walls, Paint door, double depthM) {
        floor.in(Masonry.ASHLAR.times(0.8))
                .box(0, 0.15 - depthM / 2, 0, 2 * HALF_LENGTH_M + 0.2, depthM + 0.3, 2 * HALF_WIDTH_M + 0.2);
        floor.in(walls)
                .box(0, EAVES_M / 2, 0, 2 * HALF_LENGTH_M, EAVES_M, 2 * HALF_WIDTH_M)
                .box(-HALF_LENGTH_M - PASSAGE_M / 2, 1.2, 0, PASSAGE_M, 2.4, 2.2);
        floor.in(Masonry.DRESSED).box(-HALF_LENGTH_M - PASSAGE_M / 2, 2.48, 0, PASSAGE_M, 0.16, 2.45);
        for (int headingDeg = 0; headingDeg < 360; headingDeg += 180) {
            PartBuilder half = floor.at(Pose.of(Vec3.ZERO, headingDeg, 0, 0));
            roofSlope(half);
            gable(half.facing(new Vec3(HALF_LENGTH_M, 0, 0), Shapes.X_AXIS), walls);
            PartBuilder side = half.facing(new Vec3(0, 0, -HALF_WIDTH_M), Vec3.ofBearing(0, 0));
            Openings.window(side.paired().at(2.6, 1.7, 0), 0.9, 1.2);
            if (headingDeg == 0) {
                Openings.door(side.at(0, 0.2, 0.1), door);
                side.in(Masonry.ASHLAR.times(0.8)).box(0, -depthM / 2, 0.6, 2, depthM, 1.2);
                Openings.lamp(side.at(-0.95, 2.15, 0.45), 0.45);
            } else {
                Openings.window(side.at(0, 1.7, 0), 0.9, 1.2);
            }
        }
        Openings.window(floor.facing(new Vec3(HALF_LENGTH_M, 1.7, 1), Shapes.X_AXIS), 0.7, 1);
    }

    /** Adds the roof's forward slope, with its gutter and a downpipe. */
    private static void roofSlope(PartBuilder house) {
        Vec3 ridgeM = Vec3.UP.times(RIDGE_M);
        Vec3 eaveM = ridgeM.mix(new Vec3(0, EAVES_M, -HALF_WIDTH_M), 1.09).plus(Vec3.UP.times(0.06));
        Vec3 endM = Shapes.X_AXIS.times(HALF_LENGTH_M - 0.1);
        GridMesh slope = GridMesh.of(16, 8, (along, up) -> eaveM.mix(ridgeM, up).plus(endM.times(1 - 2 * along)));
        house.in(Masonry.SLATE).add(slope);
        house.in(Paint.BLACK).at(0, -0.05, 0).add(slope.flipped());
        house.in(Masonry.DRESSED.times(0.6)).rod(ridgeM, ridgeM.plus(endM), 0.09);
        Vec3 pipeM = new Vec3(HALF_LENGTH_M - 0.45, EAVES_M - 0.5, -HALF_WIDTH_M - 0.07);
        house.in(Paint.BLACK)
                .rod(eaveM.minus(endM), eaveM.plus(endM), 0.06)
                .rod(new Vec3(pipeM.x(), eaveM.y(), eaveM.z()), pipeM, 0.04)
                .rod(pipeM, new Vec3(pipeM.x(), 0.3, pipeM.z()), 0.04);
    }

    /** Adds a gable with its coping, corner stones and chimney. */
    private static void gable(PartBuilder end, Paint walls) {
        GridMesh face = GridMesh.of(
                10,
                5,
                (across, up) -> new Vec3(
                        HALF_WIDTH_M * (2 * across - 1) * (1 - up), Scalars.mix(EAVES_M - 0.02, RIDGE_M, up), 0));
        end.in(walls)
                .add(face.withUvs((i, j) ->
                        new Vec2(face.point(i, j).x(), face.point(i, j).y())));
        PartBuilder stone = end.in(Masonry.DRESSED).paired();
        stone.bar(
                Shapes.line(new Vec3(HALF_WIDTH_M + 0.25, EAVES_M - 0.1, -0.14), new Vec3(0, RIDGE_M + 0.12, -0.14)),
                0.42,
                0.24);
        for (int quoin = 0; quoin < 6; quoin++) {
            double alongM = quoin % 2 == 0 ? 0.6 : 0.35;
            double intoM = 0.95 - alongM;
            stone.box(HALF_WIDTH_M + 0.025 - alongM / 2, 0.51 + 0.42 * quoin, 0.025 - intoM / 2, alongM, 0.41, intoM);
        }
        end.in(walls).box(0, RIDGE_M + 0.1, -0.29, 1.05, 1.5, 0.62);
        end.in(Masonry.DRESSED).box(0, RIDGE_M + 0.9, -0.29, 1.22, 0.14, 0.78);
        end.in(new Paint(Finish.CLOTH, 0.3, 0.11, 0.05))
                .paired()
                .at(CHIMNEY_M.z(), RIDGE_M + 0.95, -0.3)
                .lathe(0.15, 0, 0.11, 0.46, 0.14, 0.48, 0.14, 0.55, 0.09, 0.55, 0.09, 0.3);
    }
}
