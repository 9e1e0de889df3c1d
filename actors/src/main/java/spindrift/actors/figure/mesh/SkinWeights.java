package spindrift.actors.figure.mesh;

import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.FigureBone;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The rules that bind a point at rest to the bones. All layers of a limb use one rule, so they move together. */
enum SkinWeights {
    /** The trunk, the sleeves and the legs. */
    BODY,
    /** A coat or an apron, which hangs across both thighs. */
    SKIRT,
    /** A bare arm, with its hand. */
    ARM,
    /** The head and the neck. */
    HEAD,
    /** What is fixed to the skull. */
    SKULL;

    private static final Pose SHOULDER = FigureBone.UPPER_ARM.rest(BodySide.RIGHT);
    private static final Pose WRIST = FigureBone.HAND.rest(BodySide.RIGHT);
    private static final Vec3 BALL_M = FigureBone.TOES.rest(BodySide.RIGHT).positionM();
    private static final double KNEE_M =
            FigureBone.SHIN.rest(BodySide.RIGHT).positionM().y();

    /** Returns the weight of every joint. */
    double[] at(Vec3 pointM) {
        double[] weights = new double[FigureBone.COUNT];
        BodySide side = pointM.x() < 0 ? BodySide.LEFT : BodySide.RIGHT;
        Vec3 rightM = new Vec3(Math.abs(pointM.x()), pointM.y(), pointM.z());
        weights[FigureBone.PELVIS.index(side)] = 1;
        blend(weights, FigureBone.SPINE, side, Scalars.smoothstep(1, 1.14, pointM.y()));
        blend(weights, FigureBone.CHEST, side, Scalars.smoothstep(1.14, 1.32, pointM.y()));
        if (this == HEAD || this == SKULL) {
            // The jaw is lower than the back of the skull.
            double tiltedM = pointM.y() - 0.62 * pointM.z();
            blend(weights, FigureBone.NECK, side, Scalars.smoothstep(1.47, 1.52, pointM.y()));
            blend(weights, FigureBone.HEAD, side, this == SKULL ? 1 : Scalars.smoothstep(1.505, 1.56, tiltedM));
            return weights;
        }
        bindLeg(weights, rightM, side);
        bindArm(weights, rightM, side);
        if (this == ARM) {
            bindHand(weights, WRIST.directionToLocal(rightM.minus(WRIST.positionM())), side);
        }
        return weights;
    }

    private void bindLeg(double[] weights, Vec3 pointM, BodySide side) {
        double leg = this == SKIRT
                ? Scalars.smoothstep(1.02, 0.76, pointM.y())
                        * Scalars.mix(0.95, 0.7, Scalars.smoothstep(0, 0.1, pointM.z()))
                : Scalars.smoothstep(1.01, 0.8, pointM.y() + 0.25 * Math.max(pointM.z(), 0));
        double sharedM = this == SKIRT ? 0.13 : 0.001 + 0.04 * Scalars.smoothstep(0.7, 0.82, pointM.y());
        double other = Scalars.smoothstep(sharedM, -sharedM, pointM.x());
        blend(weights, FigureBone.THIGH, side, leg);
        weights[FigureBone.THIGH.index(side)] = leg * (1 - other);
        weights[FigureBone.THIGH.index(side.other())] = leg * other;
        if (this != SKIRT) {
            blend(weights, FigureBone.SHIN, side, Scalars.smoothstep(KNEE_M + 0.06, KNEE_M - 0.06, pointM.y()));
            blend(weights, FigureBone.FOOT, side, Scalars.smoothstep(0.125, 0.07, pointM.y()));
            if (pointM.y() < 0.07) {
                blend(weights, FigureBone.TOES, side, Scalars.smoothstep(0.015, -0.015, pointM.z() - BALL_M.z()));
            }
        }
    }

    private static void bindArm(double[] weights, Vec3 pointM, BodySide side) {
        Vec3 local = SHOULDER.directionToLocal(pointM.minus(SHOULDER.positionM()));
        double alongM = -local.y();
        double undersideM = Scalars.clamp(0.022 + 0.3 * alongM, 0.03, 0.085);
        double arm = Scalars.smoothstep(-0.07, 0.06, alongM)
                * Scalars.smoothstep(undersideM + 0.045, undersideM, -local.x());
        blend(weights, FigureBone.UPPER_ARM, side, arm);
        if (arm > 0.99) {
            double pastElbowM = alongM - FigureBone.UPPER_ARM_M;
            blend(weights, FigureBone.FOREARM, side, Scalars.smoothstep(-0.045, 0.045, pastElbowM));
            blend(weights, FigureBone.WRIST, side, Scalars.smoothstep(0.02, FigureBone.FOREARM_M, pastElbowM));
        }
    }

    private static void bindHand(double[] weights, Vec3 local, BodySide side) {
        double alongM = -local.y();
        double thumb =
                Scalars.smoothstep(0.022, 0.05, -local.z() - 0.45 * local.x() - 0.22 * Math.max(alongM - 0.05, 0))
                        * Scalars.smoothstep(0.015, 0.05, alongM)
                        * Scalars.smoothstep(0.14, 0.13, alongM);
        if (alongM > 0.075) {
            thumb = Limbs.THUMB.at(local) < 0.004 ? 1 : 0;
        }
        blend(weights, FigureBone.HAND, side, Scalars.smoothstep(-0.02, 0.02, alongM));
        blend(weights, FigureBone.KNUCKLES, side, Scalars.smoothstep(0.08, 0.104, alongM));
        blend(weights, FigureBone.FINGERS, side, Scalars.smoothstep(0.126, 0.142, alongM));
        blend(weights, FigureBone.FINGERTIPS, side, Scalars.smoothstep(0.154, 0.166, alongM));
        blend(weights, FigureBone.THUMB, side, thumb);
    }

    /** Gives a bone a share of the whole, at the expense of all the others. */
    private static void blend(double[] weights, FigureBone bone, BodySide side, double share) {
        for (int joint = 0; share > 0 && joint < weights.length; joint++) {
            weights[joint] *= 1 - share;
        }
        weights[bone.index(side)] += share;
    }
}
