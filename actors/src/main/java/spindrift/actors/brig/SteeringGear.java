package spindrift.actors.brig;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.model.Joint;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the brig's rudder and wheel, which turn with her helm. */
final class SteeringGear {
    static final Vec3 HUB_M = BrigLines.deck(0, BrigDeck.WHEEL_M).plus(Vec3.UP);

    private static final double HARD_OVER_DEG = 33;
    private static final double WHEEL_HARD_OVER_DEG = 200;
    private static final Vec3 PINTLE_M = new Vec3(0, 0, BrigLines.HALF_LENGTH_M + 0.2);

    private SteeringGear() {}

    static void build(PartBuilder parts, BrigPaints paints, RigJoints joints) {
        int rudder = joints.add(
                pose -> Joint.moving(PINTLE_M, Pose.of(PINTLE_M, -HARD_OVER_DEG * pose.controls.rudder(), 0, 0)));
        int wheel = joints.add(
                pose -> Joint.moving(HUB_M, Pose.of(HUB_M, 0, 0, WHEEL_HARD_OVER_DEG * pose.controls.rudder())));
        rudder(parts, paints, rudder);
        wheel(parts.at(HUB_M).at(0, -1, 0), wheel);
    }

    private static void wheel(PartBuilder deck, int joint) {
        PartBuilder hub = deck.onJoint(joint).at(0, 1, 0.1).in(Paint.TEAK.times(1.3));
        hub.tube(Shapes.ring(0.55, 20), 0.042)
                .in(Paint.BRASS)
                .latheAboutZ(0.1, -0.05, 0.1, 0.05, 0, 0.1)
                .at(0, 0, 0.035)
                .tube(Shapes.ring(0.55, 20), 0.014);
        for (int spoke = 0; spoke < 10; spoke++) {
            hub.at(Pose.of(Vec3.ZERO, 0, 0, 36 * spoke))
                    .lathe(0.02, 0.08, 0.028, 0.3, 0.016, 0.62, 0.026, 0.72, 0, 0.78);
        }
        hub.in(Paint.HEMP).latheAboutZ(0, -0.5, 0.17, -0.5, 0.17, -0.1, 0, -0.1);
        deck.paired().in(Paint.HEMP).rod(new Vec3(0.17, 1, -0.2), new Vec3(0.2, 0, -0.2), 0.016);
        for (double zM : new double[] {-0.45, 0.01}) {
            deck.paired()
                    .in(BrigPaints.CREAM)
                    .add(Shapes.bar(
                            List.of(new Vec3(0.34, -0.03, zM), new Vec3(0.02, 1.1, zM)), Shapes.Z_AXIS, 0.12, 0.07));
        }
    }

    private static void rudder(PartBuilder parts, BrigPaints paints, int joint) {
        DoubleFunction<Vec3> post = yM -> new Vec3(0, yM, BrigLines.HALF_LENGTH_M + 0.1 * yM);
        parts.in(paints.copper())
                .add(Shapes.bar(
                        Shapes.line(post.apply(BrigLines.KEEL_M + 0.02), post.apply(0.4)), Shapes.Z_AXIS, 0.26, 0.36));
        DoubleUnaryOperator chordM = yM -> 0.36 + 0.85 * Scalars.smoothstep(0.7, -1.6, yM);
        PartBuilder turning = parts.onJoint(joint);
        blade(turning.paired().in(paints.copper()), post, chordM, BrigLines.KEEL_M + 0.03, HullTextures.COPPER_M);
        blade(turning.paired().in(paints.hull()), post, chordM, HullTextures.COPPER_M, 1.25);
        for (double yM : new double[] {-2.3, -1.5, -0.7, 0.1}) {
            double lengthM = chordM.applyAsDouble(yM) - 0.05;
            turning.in(Paint.BRASS.times(0.3)).at(post.apply(yM)).box(0, 0, lengthM / 2 + 0.16, 0.285, 0.09, lengthM);
        }
    }

    private static void blade(
            PartBuilder sides, DoubleFunction<Vec3> post, DoubleUnaryOperator chordM, double lowM, double highM) {
        double[] aft = {0, 0, 0.5, 1, 1, 1};
        sides.add(new GridMesh(aft.length, 10, (i, j) -> {
            double yM = Scalars.mix(highM, lowM, Math.min(j / 8.0, 1));
            double xM = i == 0 || i == aft.length - 1 || j == 9 ? 0 : 0.12;
            return post.apply(yM).plus(new Vec3(xM, 0, 0.22 + aft[i] * chordM.applyAsDouble(yM)));
        }));
    }
}
