package spindrift.film.sound;

import spindrift.core.math.Scalars;

/** Constant-power stereo gains: the mean of their squares is always 1. */
public record Pan(double left, double right) {
    /** Returns the gains for a position from -1 (left) to 1 (right). */
    public static Pan to(double side) {
        double within = Scalars.clamp(side, -1, 1);
        return new Pan(Math.sqrt(1 - within), Math.sqrt(1 + within));
    }
}
