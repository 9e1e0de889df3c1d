package spindrift.actors.gunboat;

import static spindrift.actors.gunboat.GunboatLines.LINES;
import static spindrift.actors.gunboat.GunboatLines.THICKNESS_M;

import java.util.List;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.ShipFittings;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the gunboat's open bridge, which spans her deck from rail to rail before the funnel. */
final class GunboatBridge {
    static final double FLOOR_M = 3.4;
    static final double FORE_M = -4.3;
    static final double AFT_M = -2.2;
    private static final double HALF_M = 3.05;

    /** The floor under the wheel's rim. */
    static final Vec3 WHEEL_M = new Vec3(0, FLOOR_M, -3.25);

    /** The middle of the shelf that holds the starboard side light. */
    static final Vec3 SIDELIGHT_M = new Vec3(HALF_M + 0.17, FLOOR_M + 0.62, -3.6);

    private GunboatBridge() {}

    static void build(PartBuilder parts) {
        GridMesh floor = GridMesh.of(
                6, 18, (aft, right) -> new Vec3(HALF_M * (2 * right - 1), FLOOR_M, Scalars.mix(FORE_M, AFT_M, aft)));
        parts.in(Paint.PLANKS).add(floor.withUvs((i, j) -> floor.point(i, j).flat()));
        parts.in(Paint.WHITE).at(0, -0.07, 0).add(floor.flipped());
        List<Vec3> edge = Shapes.outline(HALF_M, FORE_M, AFT_M, 0.1, FLOOR_M);
        parts.in(Paint.TEAK).at(0, -0.05, 0).bar(edge, 0.1, 0.17);
        supports(parts.paired());
        railing(parts.paired());
        Fittings.ladder(parts.in(Paint.TEAK), LINES.deck(0, AFT_M + 1.3), new Vec3(0, FLOOR_M + 0.1, AFT_M + 0.03));
        ShipFittings.wheel(parts.at(WHEEL_M).scaled(0.92));
        binnacle(parts.at(WHEEL_M).at(0, 0, -0.68));
        ShipFittings.telegraph(parts.paired().at(1.3, FLOOR_M, FORE_M + 0.35).scaled(0.9));
        Fittings.lifebuoy(parts.paired().facing(new Vec3(2, FLOOR_M + 0.5, AFT_M), Shapes.Z_AXIS));
        ShipFittings.sidelightScreen(parts.at(SIDELIGHT_M), Paint.GREEN);
        ShipFittings.sidelightScreen(parts.mirrored().at(SIDELIGHT_M), Paint.RED.times(0.5));
        ShipFittings.bell(parts.at(0, FLOOR_M - 0.45, FORE_M));
    }

    /** Adds the pillars that stand on the rail, with their knees and braces. */
    private static void supports(PartBuilder sides) {
        PartBuilder iron = sides.in(Paint.WHITE);
        Vec3 foreM = new Vec3(HALF_M - 0.05, FLOOR_M - 0.1, FORE_M + 0.1);
        Vec3 aftM = new Vec3(HALF_M - 0.05, FLOOR_M - 0.1, AFT_M - 0.1);
        for (Vec3 headM : List.of(foreM, aftM)) {
            Vec3 footM = LINES.rail(headM.z()).minus(new Vec3(THICKNESS_M / 2, 0, 0));
            Vec3 braceM = headM.equals(foreM) ? aftM : foreM;
            iron.rod(footM, headM, 0.045).rod(footM, braceM, 0.018);
            iron.tube(
                    Shapes.curve(
                            6,
                            along -> headM.plus(new Vec3(
                                    -0.8 * (1 - StrictMath.cos(1.57 * along)),
                                    -0.7 * (1 - StrictMath.sin(1.57 * along)),
                                    0))),
                    0.028);
        }
    }

    /** Adds the rails, and the canvas screen that is laced to them across the front. */
    private static void railing(PartBuilder sides) {
        Vec3 aftM = new Vec3(HALF_M, FLOOR_M, AFT_M);
        Vec3 foreM = new Vec3(HALF_M, FLOOR_M, FORE_M);
        Fittings.railing(sides, Shapes.curve(3, along -> new Vec3(0.36, FLOOR_M, AFT_M).mix(aftM, along)));
        Fittings.railing(sides, Shapes.curve(2, along -> aftM.mix(foreM, along)));
        Fittings.railing(sides, Shapes.curve(3, along -> foreM.mix(new Vec3(0, FLOOR_M, FORE_M), along)));
        GridMesh canvas = GridMesh.of(24, 5, (along, up) -> {
            double slack = Math.abs(StrictMath.sin(6 * Math.PI * along));
            double bulgeM = 0.035 + (0.1 + 0.14 * slack) * up * (1 - up);
            return new Vec3(
                    HALF_M * (1 - along), FLOOR_M + 0.1 + 0.8 * up + 0.03 * slack * (1 - 2 * up), FORE_M - bulgeM);
        });
        sides.in(Paint.CANVAS.times(1.15)).add(canvas).add(canvas.flipped());
    }

    private static void binnacle(PartBuilder floor) {
        floor.in(Paint.TEAK).lathe(0.2, 0, 0.2, 0.06, 0.15, 0.1, 0.15, 0.9);
        floor.in(Paint.BRASS).lathe(0.15, 0.9, 0.19, 0.92, 0.19, 1.06, 0.15, 1.17, 0.06, 1.24, 0.04, 1.33, 0, 1.35);
    }
}
