package spindrift.actors.figure.pose;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** Turns a posture into the frames of its bones. Limbs use two-bone inverse kinematics, and never stretch. */
public final class FigureRig {
    /** The point that the right hand's fingers close round, in its frame. */
    public static final Vec3 GRIP_M = new Vec3(-0.027, -0.092, 0);

    /** How much of the angle between the forearm and the plane of the palm the wrist takes up. */
    private static final double WRIST_BEND = 0.6;

    /** The last share of a limb's length, which it approaches ever more slowly so that it does not snap straight. */
    private static final double ARM_SOFTNESS = 0.03;

    private static final double LEG_SOFTNESS = 0.003;

    private static final int WRIST_ITERATIONS = 4;
    private static final List<Joint> FROM_REST = fromRest();

    /** The two bones of a limb, and the position of its end. */
    private record SolvedLimb(Pose upper, Pose lower, Vec3 endM) {}

    private final Posture posture;
    private final double size;
    private final Pose[] frames = new Pose[FigureBone.COUNT];

    private FigureRig(Posture posture) {
        this.posture = posture;
        size = posture.trunk().size();
    }

    /** Returns each bone's frame, by {@link FigureBone#index}. */
    public static List<Pose> frames(Posture posture) {
        FigureRig rig = new FigureRig(posture);
        Trunk trunk = posture.trunk();
        List<Pose> spine = List.of(trunk.pelvis(), trunk.spine(), trunk.chest(), trunk.neck(), trunk.head());
        for (int bone = 0; bone < spine.size(); bone++) {
            rig.frames[bone] = spine.get(bone);
        }
        for (BodySide side : BodySide.values()) {
            rig.solveArm(side);
            rig.solveLeg(side);
        }
        return List.of(rig.frames);
    }

    public static List<Joint> joints(Posture posture) {
        List<Pose> frames = frames(posture);
        double size = posture.trunk().size();
        return IntStream.range(0, FigureBone.COUNT)
                .mapToObj(bone -> {
                    Pose frame = frames.get(bone);
                    return new Joint(
                                    frame.starboard().times(size),
                                    frame.up().times(size),
                                    frame.forward().times(-size),
                                    frame.positionM())
                            .after(FROM_REST.get(bone));
                })
                .toList();
    }

    private static List<Joint> fromRest() {
        Joint[] joints = new Joint[FigureBone.COUNT];
        for (FigureBone bone : FigureBone.values()) {
            for (BodySide side : BodySide.values()) {
                joints[bone.index(side)] =
                        Joint.moving(Vec3.ZERO, bone.rest(side)).inverse().orElseThrow();
            }
        }
        return List.of(joints);
    }

    private void solveLeg(BodySide side) {
        LegGoal goal = posture.leg(side);
        Vec3 hipM = posture.trunk().hipM(side);
        Vec3 axis = goal.ankle().positionM().minus(hipM).normalized();
        Vec3 ahead = posture.trunk().pelvis().starboard().cross(axis).normalized();
        Vec3 knee = turned(ahead, axis, side.sign() * goal.splayDeg());
        SolvedLimb leg = solve(hipM, goal.ankle().positionM(), knee, FigureBone.THIGH_M, FigureBone.SHIN_M, 1);
        frames[FigureBone.THIGH.index(side)] = leg.upper;
        frames[FigureBone.SHIN.index(side)] = leg.lower;
        frames[FigureBone.FOOT.index(side)] = Frames.at(goal.ankle(), leg.endM);
        bend(FigureBone.TOES, side, 0, -goal.toesDeg(), 0);
    }

    /** Solves an arm. The hand follows the forearm, which depends on where the hand puts the wrist, so it iterates. */
    private void solveArm(BodySide side) {
        ArmGoal goal = posture.arm(side);
        Vec3 shoulderM = posture.trunk().shoulderM(side);
        Vec3 axis = goal.gripM().minus(shoulderM).normalized();
        Vec3 elbow = turned(relaxedElbow(posture.trunk(), side, axis), axis, -side.sign() * goal.swivelDeg());
        Vec3 back = goal.back().normalized();
        Vec3 gripM = new Vec3(GRIP_M.x() * side.sign(), GRIP_M.y(), 0).times(size);
        SolvedLimb arm =
                solve(shoulderM, goal.gripM(), elbow, FigureBone.UPPER_ARM_M, FigureBone.FOREARM_M - GRIP_M.y(), -1);
        Pose hand = arm.lower;
        for (int pass = 0; pass < WRIST_ITERATIONS; pass++) {
            Vec3 along = arm.lower.up();
            Vec3 up = along.minus(back.times(WRIST_BEND * along.dot(back)));
            hand = Frames.upright(Vec3.ZERO, up, up.cross(back).times(side.sign()));
            Vec3 wristM = goal.gripM().minus(hand.directionToWorld(gripM));
            arm = solve(shoulderM, wristM, elbow, FigureBone.UPPER_ARM_M, FigureBone.FOREARM_M, -1);
        }
        frames[FigureBone.UPPER_ARM.index(side)] = arm.upper;
        frames[FigureBone.FOREARM.index(side)] = arm.lower;
        frames[FigureBone.WRIST.index(side)] = Frames.upright(arm.lower.positionM(), arm.lower.up(), hand.forward());
        frames[FigureBone.HAND.index(side)] = Frames.at(hand, arm.endM);
        double curl = goal.curl() * side.sign();
        bend(FigureBone.KNUCKLES, side, 0, 0, 62 * curl);
        bend(FigureBone.FINGERS, side, 0, 0, 82 * curl);
        bend(FigureBone.FINGERTIPS, side, 0, 0, 48 * curl);
        bend(FigureBone.THUMB, side, -32 * curl, 16 * goal.curl(), 0);
    }

    /**
     * Returns the direction of an elbow with no swivel. It is carried from a typical reach by the shortest rotation, so
     * it never flips unless the hand goes behind the head.
     */
    private static Vec3 relaxedElbow(Trunk trunk, BodySide side, Vec3 axis) {
        Vec3 typical = trunk.chest()
                .directionToWorld(Frames.vector(0.2 * side.sign(), -0.5, 0.85).normalized());
        Vec3 elbow = Frames.across(trunk.chest().directionToWorld(Frames.vector(0, -1, -1)), typical);
        return elbow.minus(typical.plus(axis).times(elbow.dot(axis) / (1.000001 + typical.dot(axis))));
    }

    /** Returns the swivel that points an elbow most nearly in a direction. */
    static double swivelDeg(Trunk trunk, BodySide side, Vec3 gripM, Vec3 elbow) {
        Vec3 axis = gripM.minus(trunk.shoulderM(side)).normalized();
        Vec3 relaxed = relaxedElbow(trunk, side, axis);
        return -side.sign()
                * StrictMath.toDegrees(StrictMath.atan2(elbow.dot(axis.cross(relaxed)), elbow.dot(relaxed)));
    }

    /** Rotates a vector about a unit axis that is perpendicular to it. */
    private static Vec3 turned(Vec3 vector, Vec3 axis, double angleDeg) {
        double angle = StrictMath.toRadians(angleDeg);
        return vector.times(StrictMath.cos(angle)).plus(axis.cross(vector).times(StrictMath.sin(angle)));
    }

    /** Sets a bone's frame from its parent's and three angles. */
    private void bend(FigureBone bone, BodySide side, double rightDeg, double forwardDeg, double sidewaysDeg) {
        Pose parent = frames[bone.parent().index(side)];
        frames[bone.index(side)] = Frames.at(
                Frames.turned(parent, rightDeg, forwardDeg, sidewaysDeg), Trunk.joint(size, parent, bone, side));
    }

    /** Solves a limb by the law of cosines. {@code facing} is 1 if its middle joint points to its front, or else -1. */
    private SolvedLimb solve(
            Vec3 rootM, Vec3 goalM, Vec3 pole, double standardUpperM, double standardLowerM, int facing) {
        double upperM = size * standardUpperM;
        double lowerM = size * standardLowerM;
        Vec3 axis = goalM.minus(rootM).normalized();
        double softM = (facing > 0 ? LEG_SOFTNESS : ARM_SOFTNESS) * (upperM + lowerM);
        double beyondM = Math.max(goalM.distanceTo(rootM) - (upperM + lowerM - softM), 0);
        double reachM =
                Math.max(goalM.distanceTo(rootM) - beyondM + softM * beyondM / (softM + beyondM), 0.25 * upperM);
        double alongM = (reachM * reachM + upperM * upperM - lowerM * lowerM) / (2 * reachM);
        Vec3 out = Frames.across(pole, axis);
        Vec3 middleM = rootM.plus(axis.times(alongM))
                .plus(out.times(Math.sqrt(Math.max(upperM * upperM - alongM * alongM, 0))));
        Vec3 endM = rootM.plus(axis.times(reachM));
        Vec3 hinge = axis.cross(out).times(facing);
        Vec3 upperUp = rootM.minus(middleM).normalized();
        Vec3 lowerUp = middleM.minus(endM).normalized();
        return new SolvedLimb(
                new Pose(rootM, upperUp.cross(hinge), upperUp), new Pose(middleM, lowerUp.cross(hinge), lowerUp), endM);
    }
}
