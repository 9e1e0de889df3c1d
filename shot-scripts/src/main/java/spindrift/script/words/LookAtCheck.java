package spindrift.script.words;

import java.util.function.DoubleFunction;
import spindrift.core.camera.Motion;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;

/** Checks that a camera never reaches its look-at target, where its view direction would be undefined. */
final class LookAtCheck {
    static final double MIN_DISTANCE_M = 1e-3;

    private LookAtCheck() {}

    /** Checks every frame, and the straight line from each to the next. */
    static void requireApart(Motion eye, Motion target, FrameRate rate, long frameCount) {
        DoubleFunction<Vec3> eyes = eye.positions();
        DoubleFunction<Vec3> targets = target.positions();
        Vec3 before = targets.apply(0).minus(eyes.apply(0));
        for (long frame = 0; frame < frameCount; frame++) {
            double timeS = rate.secondsAt(frame);
            Vec3 view = targets.apply(timeS).minus(eyes.apply(timeS));
            if (shortestBetween(before, view) < MIN_DISTANCE_M) {
                throw new BadInputException(tooCloseMessage(timeS));
            }
            before = view;
        }
    }

    static String tooCloseMessage(double timeS) {
        return "The camera is on its look-at target at " + Limit.format(timeS)
                + " s, so it has no direction to look in. Move one of them.";
    }

    private static double shortestBetween(Vec3 from, Vec3 to) {
        Vec3 step = to.minus(from);
        double fraction = step.dot(step) == 0 ? 0 : Scalars.clamp(-from.dot(step) / step.dot(step), 0, 1);
        return from.plus(step.times(fraction)).length();
    }
}
