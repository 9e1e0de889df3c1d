package spindrift.actors.figure.pose;

import java.util.List;
import java.util.function.LongFunction;
import spindrift.core.math.Scalars;

/** Curves of time that motions share. */
public final class MotionCurves {
    private MotionCurves() {}

    /** Blends two values. */
    public interface Mixer<T> {
        T mix(T from, T to, double share);
    }

    /** Eases from 0 up to 1 at a peak, and back to 0. */
    public static double pulse(double from, double peak, double to, double time) {
        return plateau(from, peak, peak, to, time);
    }

    /** Eases from 0 up to 1, holds, and eases back to 0. */
    public static double plateau(double from, double first, double last, double to, double time) {
        return Scalars.smoothstep(from, first, time) * Scalars.smoothstep(to, last, time);
    }

    /** Returns a sine wave whose period is 1. */
    public static double wave(double turns) {
        return StrictMath.sin(Scalars.TAU * turns);
    }

    /** Returns the quadratic B-spline whose control points are at the integers. It is smooth whatever they are. */
    public static <T> T spline(LongFunction<T> points, Mixer<T> mixer, double place) {
        long nearest = Math.round(place);
        double share = place - (double) nearest + 0.5;
        T middle = points.apply(nearest);
        return mixer.mix(
                mixer.mix(points.apply(nearest - 1), middle, (1 + share) / 2),
                mixer.mix(middle, points.apply(nearest + 1), share / 2),
                share);
    }

    /** Returns a spline that leaves its first key at 0, and rests on its last key from the number of keys. */
    public static Posture through(List<Posture> keys, double place) {
        return spline(
                key -> keys.get((int) Scalars.clamp((double) key, 0, keys.size() - 1)), Posture::mix, place - 0.5);
    }
}
