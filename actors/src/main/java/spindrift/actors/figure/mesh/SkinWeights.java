package spindrift.actors.figure.mesh;

import spindrift.actors.figure.pose.Bone;
import spindrift.actors.figure.pose.Side;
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

    private static final Pose SHOULDER = Bone.UPPER_ARM.rest(Side.RIGHT);
    private static final Pose WRIST = Bone.HAND.rest(Side.RIGHT);
    private static final Vec3 BALL_M = Bone.TOES.rest(Side.RIGHT).positionM();
    private static final double KNEE_M = Bone.SHIN.rest(Side.RIGHT).positionM().y();

    /** Returns the weight of every joint. */
    double[] at(Vec3 pointM) {
        double[] weights = new double[Bone.COUNT];
        Side side = pointM.x() < 0 ? Side.LEFT : Side.RIGHT;
        Vec3 rightM = new Vec3(Math.abs(pointM.x()), pointM.y(), pointM.z());
        weights[Bone.PELVIS.index(side)] = 1;
        blend(weights, Bone.SPINE, side, Scalars.smoothstep(1, 1.14, pointM.y()));
        blend(weights, Bone.CHEST, side, Scalars.smoothstep(1.14, 1.32, pointM.y()));
        if (this == HEAD || this == SKULL) {
            // The jaw is lower than the back of the skull.
            double tiltedM = pointM.y() - 0.62 * pointM.z();
            blend(weights, Bone.NECK, side, Scalars.smoothstep(1.47, 1.52, pointM.y()));
            blend(weights, Bone.HEAD, side, this == SKULL ? 1 : Scalars.smoothstep(1.505, 1.56, tiltedM));
            return weights;
        }
        bindLeg(weights, rightM, side);
        bindArm(weights, rightM, side);
        if (this == ARM) {
            bindHand(weights, WRIST.directionToLocal(rightM.minus(WRIST.positionM())), side);
        }
        return weights;
    }

    private void bindLeg(double[] weights, Vec3 pointM, Side side) {
        double leg = this == SKIRT
                ? Scalars.smoothstep(1.02, 0.76, pointM.y())
                        * Scalars.mix(0.95, 0.7, Scalars.smoothstep(0, 0.1, pointM.z()))
                : Scalars.smoothstep(1.01, 0.8, pointM.y() + 0.25 * Math.max(pointM.z(), 0));
        double sharedM = this == SKIRT ? 0.13 : 0.001 + 0.04 * Scalars.smoothstep(0.7, 0.82, pointM.y());
        double other = Scalars.smoothstep(sharedM, -sharedM, pointM.x());
        blend(weights, Bone.THIGH, side, leg);
        weights[Bone.THIGH.index(side)] = leg * (1 - other);
        weights[Bone.THIGH.index(side.other())] = leg * other;
        if (this != SKIRT) {
            blend(weights, Bone.SHIN, side, Scalars.smoothstep(KNEE_M + 0.06, KNEE_M - 0.06, pointM.y()));
            blend(weights, Bone.FOOT, side, Scalars.smoothstep(0.125, 0.07, pointM.y()));
            if (pointM.y() < 0.07) {
                blend(weights, Bone.TOES, side, Scalars.smoothstep(0.015, -0.015, pointM.z() - BALL_M.z()));
            }
        }
    }

    private static void bindArm(double[] weights, Vec3 pointM, Side side) {
        Vec3 local = SHOULDER.directionToLocal(pointM.minus(SHOULDER.positionM()));
        double alongM = -local.y();
        double undersideM = Scalars.clamp(0.035 + 0.3 * alongM, 0.035, 0.088);
        double arm =
                Scalars.smoothstep(-0.07, 0.06, alongM) * Scalars.smoothstep(undersideM + 0.05, undersideM, -local.x());
        blend(weights, Bone.UPPER_ARM, side, arm);
        if (arm > 0.99) {
            double pastElbowM = alongM - Bone.UPPER_ARM_M;
            blend(weights, Bone.FOREARM, side, Scalars.smoothstep(-0.045, 0.045, pastElbowM));
            blend(weights, Bone.WRIST, side, Scalars.smoothstep(0.02, Bone.FOREARM_M, pastElbowM));
        }
    }

    private static void bindHand(double[] weights, Vec3 local, Side side) {
        double alongM = -local.y();
        double thumb =
                Scalars.smoothstep(0.022, 0.05, -local.z() - 0.45 * local.x() - 0.22 * Math.max(alongM - 0.05, 0))
                        * Scalars.smoothstep(0.015, 0.05, alongM)
                        * Scalars.smoothstep(0.14, 0.13, alongM);
        if (alongM > 0.075) {
            thumb = Limbs.THUMB.at(local) < 0.004 ? 1 : 0;
        }
        blend(weights, Bone.HAND, side, Scalars.smoothstep(-0.02, 0.02, alongM));
        blend(weights, Bone.KNUCKLES, side, Scalars.smoothstep(0.08, 0.104, alongM));
        blend(weights, Bone.FINGERS, side, Scalars.smoothstep(0.126, 0.142, alongM));
        blend(weights, Bone.FINGERTIPS, side, Scalars.smoothstep(0.154, 0.166, alongM));
        blend(weights, Bone.THUMB, side, thumb);
    }

    /** Gives a bone a share of the whole, at the expense of all the others. */
    private static void blend(double[] weights, Bone bone, Side side, double share) {
        for (int joint = 0; share > 0 && joint < weights.length; joint++) {
            weights[joint] *= 1 - share;
        }
        weights[bone.index(side)] += share;
    }
}
