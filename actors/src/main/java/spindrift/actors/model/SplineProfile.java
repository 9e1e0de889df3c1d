package spindrift.actors.model;

import spindrift.core.math.Scalars;

/** A spline through values that are evenly spaced from 0 to 1 (Catmull and Rom, 1974). */
public final class SplineProfile {
    private final double[] values;

    public SplineProfile(double... values) {
        this.values = values.clone();
    }

    public double at(double share) {
        double place = Scalars.clamp(share, 0, 1) * (values.length - 1);
        int index = Math.min((int) place, values.length - 2);
        double t = place - index;
        double before = values[Math.max(index - 1, 0)];
        double from = values[index];
        double to = values[index + 1];
        double after = values[Math.min(index + 2, values.length - 1)];
        double bend = 2 * before - 5 * from + 4 * to - after + t * (3 * (from - to) + after - before);
        return from + t * (to - before + t * bend) / 2;
    }

    /** Returns a quarter ellipse from 0 to 1, which closes a tube with a round end. */
    public static double cap(double share) {
        double left = 1 - Scalars.clamp(share, 0, 1);
        return StrictMath.sqrt(1 - left * left);
    }
}
