package spindrift.actors.figure;

import spindrift.actors.figure.pose.ArmGoal;
import spindrift.actors.figure.pose.BodyLean;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Gait;
import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.figure.pose.Stance;
import spindrift.actors.figure.pose.Standing;
import spindrift.actors.figure.pose.Trunk;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The motion of a person who hauls on a rope with both hands, leaning back into each pull. */
public final class Hauling {
    private Hauling() {}

    /** Returns the stance for hauling, with the left foot forward. */
    public static Stance stance(Vec2 atM, double facingDeg) {
        return new Stance(atM, facingDeg, 0.15, 0.22);
    }

    /**
     * Returns the posture and the rope.
     *
     * @param fastM where the rope comes from
     * @param pulls the number of pulls so far
     * @param effort 1 for hauling, and 0 for standing with the rope slack
     * @param lean what is added to their lean
     */
    public static Activity at(Gait gait, Vec3 fastM, double pulls, double effort, BodyLean lean, double timeS) {
        Foothold foothold = gait.foothold();
        double cycle = Scalars.fract(pulls);
        double pulled = MotionCurves.pulse(0, 0.55, 1, cycle);
        BodyLean heave = new BodyLean(0.07 + 0.06 * pulled, 0.03 - 0.17 * pulled, 0, 30 - 40 * pulled, 8 + 14 * pulled);
        BodyLean whole = lean.plus(Standing.shifting(foothold, timeS), 0.6 * (1 - effort))
                .plus(heave, effort);
        Trunk trunk = Standing.lookingAbout(gait.trunk(whole, timeS), foothold, 1 - effort, timeS)
                .looking(-12 * effort, 14 * effort);
        Vec3 nearM = trunk.fromPelvisM(0.13, -0.03, 0.22)
                .mix(trunk.fromChestM(0.03 + 0.1 * pulled, -0.1 - 0.06 * pulled, 0.33 - 0.17 * pulled), effort);
        // The hands slide up the rope in turn, so the gap between them opens and closes.
        double gapM = 0.17 + 0.07 * effort * MotionCurves.wave(cycle + 0.2);
        Vec3 farM = trunk.fromPelvisM(-0.1, -0.06, 0.25)
                .mix(nearM.plus(fastM.minus(nearM).normalized().times(gapM)), effort);
        Posture posture = gait.posture(
                trunk,
                side -> ArmGoal.gripping(trunk, side, side == BodySide.LEFT ? farM : nearM, 0.25 * (1 - effort)));
        Vec2 tailM = gait.stance()
                .atM()
                .plus(Vec2.ofBearing(gait.stance().facingDeg() + 75).times(0.36));
        return Activity.of(posture, Gear.RopeGear.held(foothold, fastM, 0.14 * (1 - effort), farM, nearM, tailM));
    }
}
