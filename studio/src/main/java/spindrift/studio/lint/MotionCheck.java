package spindrift.studio.lint;

import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import spindrift.core.camera.CameraPose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Detects flips and jumps in a camera's motion. Frames count from the shot's start. */
record MotionCheck(LongFunction<CameraPose> poses, long firstFrame, long lastFrame, double perSecond) {
    /** The turn rate that counts as a flip, which is faster than any whip pan. */
    private static final double FLIP_DEG_PER_S = 720;

    /** At a low frame rate, a turn of this much in one frame is a flip however slow it is. */
    private static final double FLIP_DEG = 90;

    /** The y of the up vector below which the camera is upside down: well past the horizontal. */
    private static final double UPSIDE_DOWN = -0.25;

    // A velocity change in one frame is ignored if it is below any of these three thresholds.
    private static final double MIN_JUMP_MPS = 0.5;
    private static final double MIN_JUMP_MPS2 = 15;
    private static final double MIN_JUMP_FRACTION = 0.1;

    /** A jump is this many times the median change on both sides of it, which a sustained hard ease is not. */
    private static final double OUTLIER_RATIO = 4;

    private static final double MEDIAN_SPAN_S = 0.4;
    private static final int MIN_MEDIAN_FRAMES = 4;

    Optional<CameraFault> flipAt(long frame) {
        CameraPose now = poses.apply(frame);
        double turnDeg = frame == firstFrame ? 0 : turnDeg(poses.apply(frame - 1), now);
        if (turnDeg > Math.min(FLIP_DEG_PER_S / perSecond, FLIP_DEG)) {
            return CameraFault.of("The camera flips: it turns " + Math.round(turnDeg) + "° in one frame.");
        }
        return now.up().y() < UPSIDE_DOWN ? CameraFault.of("The camera is upside down.") : Optional.empty();
    }

    /** Returns the angle of the rotation between two poses, from the trace of its matrix. */
    private static double turnDeg(CameraPose from, CameraPose to) {
        double trace = from.forward().dot(to.forward())
                + from.up().dot(to.up())
                + from.right().dot(to.right());
        return Math.toDegrees(Math.acos(Scalars.clamp((trace - 1) / 2, -1, 1)));
    }

    Optional<CameraFault> jumpAt(long frame) {
        if (!isInner(frame)) {
            return Optional.empty();
        }
        double beforeMps = velocityInto(frame).length();
        double afterMps = velocityInto(frame + 1).length();
        double changeMps = changeAt(frame).length();
        boolean noticeable = changeMps > MIN_JUMP_MPS
                && changeMps * perSecond > MIN_JUMP_MPS2
                && changeMps > MIN_JUMP_FRACTION * Math.max(beforeMps, afterMps);
        if (!noticeable || !(isOutlier(frame, changeMps) || judders(frame))) {
            return Optional.empty();
        }
        return CameraFault.of(
                Math.abs(afterMps - beforeMps) > changeMps / 2
                        ? "The camera's speed jumps from " + CameraFault.number(beforeMps) + " to "
                                + CameraFault.number(afterMps) + " m/s in one frame."
                        : "The camera swerves: its velocity changes by " + CameraFault.number(changeMps)
                                + " m/s in one frame.");
    }

    private boolean isOutlier(long frame, double changeMps) {
        long span = Math.max(Math.round(MEDIAN_SPAN_S * perSecond), MIN_MEDIAN_FRAMES);
        double usualMps = Math.max(medianChangeMps(frame - span, frame - 1), medianChangeMps(frame + 1, frame + span));
        return changeMps > OUTLIER_RATIO * usualMps;
    }

    /** Detects judder, where each frame's change reverses the last, so that no single jump stands out. */
    private boolean judders(long frame) {
        return LongStream.of(frame - 1, frame + 1)
                .allMatch(other -> isInner(other) && changeAt(other).dot(changeAt(frame)) < 0);
    }

    private double medianChangeMps(long first, long last) {
        double[] changes = LongStream.rangeClosed(first, last)
                .filter(this::isInner)
                .mapToDouble(frame -> changeAt(frame).length())
                .sorted()
                .toArray();
        return changes.length == 0 ? 0 : changes[changes.length / 2];
    }

    private boolean isInner(long frame) {
        return frame > firstFrame && frame < lastFrame;
    }

    private Vec3 changeAt(long frame) {
        return velocityInto(frame + 1).minus(velocityInto(frame));
    }

    private Vec3 velocityInto(long frame) {
        Vec3 fromM = poses.apply(frame - 1).position();
        return poses.apply(frame).position().minus(fromM).times(perSecond);
    }
}
