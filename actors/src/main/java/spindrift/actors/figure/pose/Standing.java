package spindrift.actors.figure.pose;

/** The motion of a person with nothing in their hands, who shifts their weight and looks about. */
public final class Standing {
    /** What the hands do. */
    public enum IdleHands {
        HANGING,
        ON_HIPS,
        ONE_ON_HIP,
        BEHIND_BACK
    }

    private Standing() {}

    public static Posture posture(Gait gait, IdleHands hands, double timeS) {
        Trunk trunk = lookingAbout(gait.trunk(shifting(gait.foothold(), timeS), timeS), gait.foothold(), 1, timeS);
        return gait.posture(trunk, side -> switch (hands) {
            case HANGING -> gait.freeArm(trunk, side);
            case ON_HIPS -> onHip(trunk, side);
            case ONE_ON_HIP -> side == BodySide.LEFT ? onHip(trunk, side) : gait.freeArm(trunk, side);
            case BEHIND_BACK ->
                new ArmGoal(
                        trunk.fromPelvisM(0.025 * side.sign(), -0.03, -0.215 - 0.014 * side.sign()),
                        trunk.pelvis().forward(),
                        62,
                        0.55);
        });
    }

    /** Returns the posture of a person who walks, with their eyes on their way. */
    public static Posture walking(Gait gait, double timeS) {
        Trunk trunk = lookingAbout(gait.trunk(new BodyLean(0.012, 0.01, 0, 3, 0), timeS), gait.foothold(), 0.5, timeS);
        return gait.posture(trunk, side -> gait.freeArm(trunk, side));
    }

    /** Returns a lean that moves from one leg to the other now and then. */
    public static BodyLean shifting(Foothold foothold, double timeS) {
        return new BodyLean(
                0.004,
                0.012 * foothold.whim(3, 5, 2, timeS),
                0.05 * foothold.whim(4, 6.5, 1.6, timeS),
                0,
                13 * foothold.whim(5, 7, 1.5, timeS));
    }

    public static Trunk lookingAbout(Trunk trunk, Foothold foothold, double amount, double timeS) {
        return trunk.looking(
                38 * amount * foothold.whim(6, 2.9, 0.7, timeS), amount * (1 + 7 * foothold.whim(7, 3.7, 0.8, timeS)));
    }

    private static ArmGoal onHip(Trunk trunk, BodySide side) {
        return new ArmGoal(
                trunk.fromPelvisM(0.185 * side.sign(), 0.02, 0.04),
                trunk.pelvis().directionToWorld(Frames.vector(side.sign(), 0.1, 0.5)),
                52,
                0.3);
    }
}
