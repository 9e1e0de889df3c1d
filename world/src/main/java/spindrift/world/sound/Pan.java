package spindrift.world.sound;

import spindrift.engine.math.Scalars;

/** Each ear's gain. Their mean power is 1 wherever the sound lies. */
record Pan(double left, double right) {
    /** From -1, all left, to 1, all right. */
    static Pan to(double side) {
        double within = Scalars.clamp(side, -1, 1);
        return new Pan(Math.sqrt(1 - within), Math.sqrt(1 + within));
    }
}
