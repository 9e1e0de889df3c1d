package spindrift.actors.figure.pose;

import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** The motions of a person who jumps into water, with the pelvis at the origin, facing -z. */
public final class Swimming {
    /** How far under the surface a swimmer's pelvis is, at the standard size. */
    public static final double DEPTH_M = 0.42;

    private static final Pose ORIGIN = Pose.of(Vec3.ZERO, 0, 0, 0);

    private Swimming() {}

    /** Returns the posture of a person who drops feet first, with their arms out. */
    public static Posture leaping(double size) {
        Trunk trunk = new Trunk(size, ORIGIN, Frames.turned(ORIGIN, 0, 8, 0), Frames.turned(ORIGIN, 0, 22, 0));
        return Posture.of(
                trunk,
                side -> leg(size, side, -0.74 - 0.05 * side.sign(), -0.2 * side.sign()),
                side -> ArmGoal.gripping(trunk, side, trunk.fromChestM(0.68 * side.sign(), 0.3, 0.16), 0.8)
                        .withCurl(0.15));
    }

    /** Returns a slow breaststroke with the head up. */
    public static Posture stroke(double size, double strokes) {
        double pull = MotionCurves.wave(strokes);
        double reach = MotionCurves.wave(strokes + 0.25);
        Trunk trunk = new Trunk(
                size,
                Frames.turned(ORIGIN, 0, 35, 0),
                Frames.turned(ORIGIN, 0, 28 - 4 * pull, 0),
                Frames.turned(ORIGIN, 0, -8, 0));
        return Posture.of(
                trunk,
                side -> leg(size, side, -0.58 - 0.1 * reach, -0.35 - 0.1 * reach),
                side -> new ArmGoal(
                        Frames.vector((0.3 + 0.2 * pull) * side.sign(), 0.37 + 0.03 * pull, 0.56 + 0.16 * reach)
                                .times(size),
                        Vec3.UP,
                        60,
                        0.1));
    }

    private static LegGoal leg(double size, BodySide side, double upM, double forwardM) {
        Vec3 ankleM = Frames.vector(0.16 * side.sign(), upM, forwardM).times(size);
        return new LegGoal(Pose.of(ankleM, 10 * side.sign(), -35, 0), 0, 18);
    }
}
