package spindrift.world.sound;

import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.ocean.spectrum.SeaState;
import spindrift.sky.weather.Weather;

/**
 * The camera as a pair of ears, at one moment.
 *
 * @param eyeM its world position
 * @param right the unit vector to its right
 * @param actionS the world's action clock
 * @param speed seconds of action to a second of film
 */
record Listener(Vec3 eyeM, Vec3 right, double actionS, double speed, Weather weather, SeaState sea) {
    /** What is left of the level in a freeze: a hush, since silence would sound like a fault. */
    private static final double FROZEN_LEVEL = 0.2;

    /** Action that is faster than this blurs gusts and waves together, which would otherwise chatter. */
    private static final double BLURRING_SPEED = 3;

    /** The ears are wholly under water at this depth. */
    private static final double SUBMERGED_M = 0.3;

    private static final double SUBMERGED_HZ = 380;

    /** The level halves by this depth. */
    private static final double DEEP_M = 25;

    /** Multiplies every frequency. Slow motion deepens sound, by an octave at a freeze. */
    double pitch() {
        return (1 + Math.sqrt(Math.min(speed, 1))) / 2;
    }

    /** From 1 down to 0, how much of a bed's rise and fall can be followed. */
    double detail() {
        return BLURRING_SPEED / Math.max(speed, BLURRING_SPEED);
    }

    /** Above the mean sea, and 0 below it. */
    double heightM() {
        return Math.max(eyeM.y(), 0);
    }

    /** From 0 in the air to 1 under water. */
    double submerged() {
        return Scalars.smoothstep(0, -SUBMERGED_M, eyeM.y());
    }

    /** Water takes away what is above this. It is infinite in the air. */
    double muffledHz() {
        double submerged = submerged();
        return submerged > 0 ? SUBMERGED_HZ / (submerged * submerged) : Double.POSITIVE_INFINITY;
    }

    /** What water and slow motion leave of a frequency's amplitude. */
    double gainAt(double hz) {
        double muffled = hz / muffledHz();
        double hush = Scalars.mix(FROZEN_LEVEL, 1, Math.sqrt(Math.min(4 * speed, 1)));
        return hush / ((1 + muffled * muffled) * (1 + Math.max(-eyeM.y(), 0) / DEEP_M));
    }
}
