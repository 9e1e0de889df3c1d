package spindrift.actors.crew;

import java.util.function.ToDoubleFunction;
import spindrift.actors.boat.ShipView;
import spindrift.actors.figure.pose.MotionCurves;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** The stroke of a rowboat's oars, which follows her throttle and her speed. It runs backwards when she backs water. */
final class OarStroke {
    /** The distance from the tip of a standard oar to the middle of its blade. */
    static final double BLADE_M = 0.2;

    private static final double STEP_S = 0.5;

    /** The strokes a second in the standard boat: the slowest, and the gain for each metre a second. */
    private static final double SLOWEST_RATE = 0.24;

    private static final double RATE_PER_MPS = 0.14;
    private static final double FASTEST_RATE = 0.7;

    /** The share of a stroke for which the blade is in the water. */
    private static final double DRIVE = 0.45;

    /** The depth of the middle of a blade in the drive, and its height in the recovery. */
    private static final double DEPTH_M = 0.09;

    private static final double CLEARANCE_M = 0.17;

    private final ShipView boat;

    /** The strokes by the start of each step. */
    private final double[] strokes;

    /** Creates the stroke for times up to one. */
    OarStroke(ShipView boat, double untilS) {
        this.boat = boat;
        strokes = new double[stepAt(untilS) + 1];
        for (int step = 1; step < strokes.length; step++) {
            strokes[step] = strokes[step - 1] + STEP_S * rate(step - 1);
        }
    }

    /** Returns how far the hands are towards the stern, from -1 at the finish to 1 at the catch. */
    double reach(double sceneS) {
        return effort(sceneS) * (1 - 2 * MotionCurves.pulse(0, DRIVE, 1, phase(sceneS)));
    }

    /** Returns the share of a full stroke that one side takes. The inner oar of a turn takes less. */
    double share(int side, double sceneS) {
        return 1 - 0.6 * Scalars.clamp(side * smoothed(PlanarMotion::rudder, sceneS), 0, 1);
    }

    /** Returns how far the blade is turned flat. */
    double featherDeg(double sceneS) {
        return -75
                * Scalars.mix(1, MotionCurves.plateau(DRIVE, DRIVE + 0.12, 0.8, 0.94, phase(sceneS)), effort(sceneS));
    }

    /** Returns an oar's angle below the boat's horizontal, which puts its blade into the sea or clear of it. */
    double dipDeg(Vec3 lockM, double bearingDeg, double outboardM, double sceneS) {
        double wet =
                effort(sceneS) * MotionCurves.plateau(0, 0.1, DRIVE, DRIVE + 0.11, Scalars.fract(phase(sceneS) + 0.05));
        Pose pose = boat.poses().apply(sceneS);
        Vec3 levelM = pose.pointToWorld(
                lockM.plus(Vec2.ofBearing(bearingDeg).times(outboardM).atHeight(0)));
        double bladeM =
                boat.environment().waterHeightM(levelM.flat(), sceneS) + Scalars.mix(CLEARANCE_M, -DEPTH_M, wet);
        return StrictMath.toDegrees(StrictMath.asin(Scalars.clamp((levelM.y() - bladeM) / outboardM, 0.05, 0.55)));
    }

    private double phase(double sceneS) {
        int step = Math.min(stepAt(sceneS), strokes.length - 1);
        return Scalars.fract(Hash.unit(boat.seed()) + strokes[step] + rate(step) * (sceneS - step * STEP_S));
    }

    private double effort(double sceneS) {
        return smoothed(motion -> Scalars.smoothstep(0, 0.03, Math.abs(motion.throttle())), sceneS);
    }

    private double smoothed(ToDoubleFunction<PlanarMotion> value, double sceneS) {
        return MotionCurves.spline(
                step -> value.applyAsDouble(boat.history().motionNear(STEP_S * (double) step)),
                Scalars::mix,
                sceneS / STEP_S);
    }

    private double rate(int step) {
        PlanarMotion motion = boat.history().motionNear(step * STEP_S);
        double pace = Math.abs(motion.speedMps()) / Math.sqrt(boat.look().scale()) + 0.5 * Math.abs(motion.throttle());
        return Math.copySign(Math.min(SLOWEST_RATE + RATE_PER_MPS * pace, FASTEST_RATE), motion.throttle());
    }

    private static int stepAt(double sceneS) {
        return (int) Math.max(sceneS / STEP_S, 0);
    }
}
