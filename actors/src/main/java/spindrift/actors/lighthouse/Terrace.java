package spindrift.actors.lighthouse;

import java.util.function.DoubleFunction;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the masonry base that a tower stands on, with its railing, and steps or a ladder down from the door. */
final class Terrace {
    /** How far the wall leans in for each metre up. */
    private static final double BATTER = 0.12;

    /** The height above the sea of the footing's top. */
    private static final double WEED_M = 1.5;

    private static final double RISE_M = 0.2;
    private static final double GOING_M = 0.3;

    /** Ground further than this below the door is reached by a ladder. */
    private static final double MAX_STAIR_M = 3;

    /** Half the angle of each gap in the railing. */
    private static final double GATE_DEG = 11;

    private static final double HOUSE_GAP_DEG = 40;

    private Terrace() {}

    static void build(PartBuilder parts, TowerShape shape, LighthouseModel.Footing footing, boolean house) {
        double radiusM = shape.terraceRadiusM();
        double depthM = footing.depthM();
        double weedM = Math.min(footing.seaM() - WEED_M, depthM);
        parts.in(Masonry.ASHLAR.times(0.8)).lathe(radiusM + BATTER * weedM, -weedM, radiusM, -0.28);
        if (weedM < depthM) {
            // A wider footing, green with weed, takes the sea.
            double ledgeM = radiusM + BATTER * weedM + 0.5;
            parts.in(new Paint(Masonry.ASHLAR.finish(), 0.6, 0.68, 0.42))
                    .lathe(
                            ledgeM + 2 * BATTER * (depthM - weedM),
                            -depthM,
                            ledgeM,
                            -weedM - 0.1,
                            ledgeM - 0.6,
                            0.05 - weedM);
        }
        parts.in(Masonry.DRESSED)
                .lathe(
                        radiusM,
                        -0.28,
                        radiusM + 0.12,
                        -0.26,
                        radiusM + 0.12,
                        -0.02,
                        radiusM + 0.08,
                        0.02,
                        radiusM - 0.4,
                        0.02,
                        radiusM - 0.4,
                        0);
        parts.in(Masonry.ASHLAR).lathe(radiusM - 0.4, 0, shape.radiusAt(0), 0);
        if (house) {
            railing(parts, radiusM - 0.15, GATE_DEG, 90 - HOUSE_GAP_DEG);
        }
        railing(parts, radiusM - 0.15, house ? 90 + HOUSE_GAP_DEG : GATE_DEG, 360 - GATE_DEG);
        if (footing.doorstepM() <= MAX_STAIR_M) {
            steps(parts.at(0, 0, -radiusM), footing.doorstepM() + 0.6, depthM);
        } else {
            double dropM = Math.min(footing.doorstepM(), footing.seaM() - WEED_M);
            Fittings.ladder(
                    parts.in(Paint.IRON),
                    new Vec3(0, -dropM, -radiusM - 0.2 - BATTER * dropM),
                    new Vec3(0, 0.9, -radiusM - 0.1));
        }
    }

    private static void railing(PartBuilder parts, double radiusM, double fromDeg, double toDeg) {
        int bays = (int) Math.ceil(Math.toRadians(toDeg - fromDeg) * radiusM / 1.5);
        DoubleFunction<Vec3> edge =
                along -> Vec3.ofBearing(Scalars.mix(fromDeg, toDeg, along), 0).times(radiusM);
        PartBuilder iron = parts.in(Paint.BLACK);
        Shapes.curve(bays, edge)
                .forEach(footM -> iron.at(footM).lathe(0.06, 0, 0.035, 0.12, 0.03, 1, 0.055, 1.06, 0, 1.13));
        for (double heightM : new double[] {0.5, 0.95}) {
            iron.at(0, heightM, 0).tube(Shapes.curve(3 * bays, edge), 0.022);
        }
    }

    private static void steps(PartBuilder edge, double dropM, double depthM) {
        for (int step = 1; step * RISE_M < dropM; step++) {
            double treadM = -step * RISE_M;
            double z = -(step - 0.5) * GOING_M;
            edge.in(Masonry.DRESSED).box(0, treadM - RISE_M / 2, z, 1.8, RISE_M, GOING_M + 0.06);
            edge.in(Masonry.DRESSED.times(0.7))
                    .box(0, (treadM - RISE_M - depthM) / 2, z, 1.7, depthM + treadM - RISE_M, GOING_M + 0.02);
        }
    }
}
