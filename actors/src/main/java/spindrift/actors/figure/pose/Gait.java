package spindrift.actors.figure.pose;

import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * The feet of a person who follows a plan of stances. The plan is read once a step. Each foot stays where the plan put it
 * until it swings to its next place, so it never slides, and the body follows a spline through the same readings.
 *
 * @param stance where the body is
 * @param swing how far the left foot is ahead of the right, from -1 to 1 at a full stride
 * @param sway how far the weight is on the right foot, from -1 to 1 at a full stride
 */
public record Gait(Foothold foothold, Stance stance, LegGoal left, LegGoal right, double swing, double sway) {
    /** The times of a foot's cycle of two steps at which it leaves the floor and lands. */
    private static final double LIFT = 0.6;

    private static final double LAND = 1.4;

    /** The distance that a foot moves in a full stride. */
    private static final double STRIDE_M = 1.2;

    /** The longest reach of a leg, as a share of its length, which keeps the knee from locking. */
    private static final double MOST_REACH = 0.996;

    public static Gait still(Foothold foothold, Stance stance) {
        return of(foothold, timeS -> stance, 1, 0);
    }

    public static Gait of(Foothold foothold, DoubleFunction<Stance> plan, double stepS, double timeS) {
        double offset = 2 * foothold.trait(0);
        double steps = timeS / stepS + offset;
        LongFunction<Stance> readings = step -> plan.apply(((double) step - offset) * stepS);
        Stance stance = MotionCurves.spline(readings, Stance::mix, steps);
        double pace = MotionCurves.spline(
                step -> Math.min(
                        readings.apply(step + 1)
                                        .atM()
                                        .distanceTo(readings.apply(step - 1).atM())
                                / STRIDE_M,
                        1),
                Scalars::mix,
                steps);
        return new Gait(
                foothold,
                stance,
                foot(foothold, readings, BodySide.LEFT, steps),
                foot(foothold, readings, BodySide.RIGHT, steps),
                -pace * MotionCurves.wave(steps / 2),
                -pace * MotionCurves.wave(steps / 2 + 0.25));
    }

    private static LegGoal foot(Foothold foothold, LongFunction<Stance> readings, BodySide side, double steps) {
        long planted = 2 * (long) Math.floor((steps - side.index()) / 2) + side.index();
        double cycle = steps - (double) planted;
        Stance from = readings.apply(planted);
        Stance to = readings.apply(planted + 2);
        Vec2 moveM = to.footM(side).minus(from.footM(side));
        double share = Scalars.smoothstep(LIFT, LAND, cycle);
        double stride = Scalars.clamp(moveM.dot(Vec2.ofBearing(from.facingDeg())) / STRIDE_M, 0, 1);
        double heelDeg = stride
                * (48 * MotionCurves.pulse(0.15, 0.72, 1.25, cycle)
                        - 17 * MotionCurves.pulse(1, LAND - 0.04, 1.65, cycle));
        double effort = Math.min(moveM.length() / 0.12 + Math.abs(to.facingDeg() - from.facingDeg()) / 25, 1);
        Pose sole = foothold.frameAt(
                from.footM(side).plus(moveM.times(share)), Scalars.mix(from.footDeg(side), to.footDeg(side), share));
        LegGoal leg = LegGoal.standing(foothold.size(), sole, heelDeg);
        return leg.moved(Vec3.UP.times(0.042 * effort * MotionCurves.pulse(LIFT - 0.02, 0.95, LAND + 0.02, cycle)));
    }

    public LegGoal leg(BodySide side) {
        return side == BodySide.LEFT ? left : right;
    }

    /** Returns the trunk over these feet. It stays upright as the floor tilts, and sinks until both legs reach. */
    public Trunk trunk(BodyLean lean, double timeS) {
        double size = foothold.size();
        Vec3 forward = Vec2.ofBearing(stance.facingDeg()).atHeight(0);
        Pose base = Frames.upright(foothold.pointAt(stance.atM(), 0), Vec3.UP.mix(foothold.up(), 0.75), forward);
        double rightM = lean.rightM() + 0.018 * sway;
        Vec3 offsetM = Frames.vector(rightM, FigureBone.PELVIS_HEIGHT_M - lean.crouchM(), lean.forwardM())
                .times(size);
        Pose pelvis = Frames.at(
                Frames.turned(base, 0.35 * lean.twistDeg() + 6 * swing, 0.45 * lean.bendDeg(), -70 * rightM),
                base.pointToWorld(offsetM));
        Pose upright = Frames.upright(Vec3.ZERO, foothold.up(), forward);
        double breath = MotionCurves.wave(timeS / (3.2 + foothold.trait(1)) + foothold.trait(2));
        Pose chest =
                Frames.turned(upright, lean.twistDeg() - 5 * swing, lean.bendDeg() + 2 + 0.9 * breath, 25 * rightM);
        Trunk trunk = new Trunk(size, pelvis, chest, Frames.turned(upright, lean.twistDeg(), 0.45 * lean.bendDeg(), 0));
        double leftM = excessM(trunk, BodySide.LEFT);
        double dropM = smoothMax(smoothMax(leftM, excessM(trunk, BodySide.RIGHT)), 0);
        return trunk.moved(Vec3.UP.times(-dropM));
    }

    /** Returns the posture of a trunk over these feet. */
    public Posture posture(Trunk trunk, Function<BodySide, ArmGoal> arms) {
        return Posture.of(trunk, this::leg, arms);
    }

    /** Returns an arm that hangs, and swings against its leg. */
    public ArmGoal freeArm(Trunk trunk, BodySide side) {
        return ArmGoal.hanging(trunk, side, foothold.up(), 0.17 * swing * side.sign());
    }

    /** Returns how far a hip is above the highest place from which it reaches its ankle. */
    private double excessM(Trunk trunk, BodySide side) {
        Vec3 legM = trunk.hipM(side).minus(leg(side).ankle().positionM());
        double reachM = MOST_REACH * trunk.size() * (FigureBone.THIGH_M + FigureBone.SHIN_M);
        return legM.y() - Math.sqrt(Math.max(reachM * reachM - legM.flat().dot(legM.flat()), 0.05));
    }

    private static double smoothMax(double firstM, double secondM) {
        double overlap = Math.max(1 - Math.abs(firstM - secondM) / 0.02, 0);
        return Math.max(firstM, secondM) + 0.005 * overlap * overlap;
    }
}
