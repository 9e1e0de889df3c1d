package spindrift.actors.figure.pose;

import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * The skeleton of a figure 1.75 m tall. At rest it faces -z with its limbs straight and spread, and its palms inwards. A
 * bone's frame is at its joint. A limb runs down that frame's y axis.
 */
@SuppressWarnings("EnumOrdinal") // The order of the bones numbers the joints.
public enum FigureBone {
    PELVIS,
    SPINE,
    CHEST,
    NECK,
    HEAD,
    UPPER_ARM,
    FOREARM,
    /** The forearm, twisted as the hand is. */
    WRIST,
    HAND,
    KNUCKLES,
    FINGERS,
    FINGERTIPS,
    THUMB,
    THIGH,
    SHIN,
    FOOT,
    TOES;

    public static final int COUNT = TOES.index(BodySide.RIGHT) + 1;
    public static final double STATURE_M = 1.75;
    public static final double PELVIS_HEIGHT_M = 0.96;
    public static final double UPPER_ARM_M = 0.295;
    public static final double FOREARM_M = 0.255;
    public static final double THIGH_M = 0.425;
    public static final double SHIN_M = 0.42;
    public static final double ANKLE_HEIGHT_M = 0.08;

    private static final double ARM_SPREAD_DEG = 40;
    private static final double LEG_SPREAD_DEG = 6.2;

    /** Returns its joint's number. The bones of the trunk have the same one for both sides. */
    public int index(BodySide side) {
        return ordinal() <= HEAD.ordinal() ? ordinal() : 2 * ordinal() - UPPER_ARM.ordinal() + side.index();
    }

    /** Returns the bone that it hangs from. The pelvis is its own parent. */
    public FigureBone parent() {
        return switch (this) {
            case PELVIS, THIGH -> PELVIS;
            case UPPER_ARM -> CHEST;
            case THUMB -> HAND;
            default -> values()[ordinal() - 1];
        };
    }

    /** Returns the position of its joint in its parent's frame. */
    public Vec3 offsetM(BodySide side) {
        return switch (this) {
            case PELVIS, WRIST -> Vec3.ZERO;
            case SPINE -> new Vec3(0, 0.11, 0.02);
            case CHEST -> new Vec3(0, 0.16, 0.005);
            case NECK -> new Vec3(0, 0.25, 0.005);
            case HEAD -> new Vec3(0, 0.11, -0.025);
            case UPPER_ARM -> new Vec3(0.17 * side.sign(), 0.192, -0.01);
            case FOREARM -> new Vec3(0, -UPPER_ARM_M, 0);
            case HAND -> new Vec3(0, -FOREARM_M, 0);
            case KNUCKLES -> new Vec3(0, -0.092, 0);
            case FINGERS -> new Vec3(0, -0.042, 0);
            case FINGERTIPS -> new Vec3(0, -0.026, 0);
            case THUMB -> new Vec3(-0.006 * side.sign(), -0.025, -0.018);
            case THIGH -> new Vec3(0.088 * side.sign(), -0.04, 0);
            case SHIN -> new Vec3(0, -THIGH_M, 0);
            case FOOT -> new Vec3(0, -SHIN_M, 0);
            case TOES -> new Vec3(0, -ANKLE_HEIGHT_M, -0.135);
        };
    }

    /** Returns its frame at rest. */
    public Pose rest(BodySide side) {
        if (this == PELVIS) {
            return Pose.of(Vec3.UP.times(PELVIS_HEIGHT_M), 0, 0, 0);
        }
        Pose parent = parent().rest(side);
        Vec3 atM = parent.pointToWorld(offsetM(side));
        return switch (this) {
            case UPPER_ARM -> Pose.of(atM, 0, 0, -ARM_SPREAD_DEG * side.sign());
            case THIGH -> Pose.of(atM, 0, 0, -LEG_SPREAD_DEG * side.sign());
            case FOOT -> Pose.of(atM, 0, 0, 0);
            default -> new Pose(atM, parent.forward(), parent.up());
        };
    }
}
