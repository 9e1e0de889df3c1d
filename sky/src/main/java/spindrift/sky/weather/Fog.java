package spindrift.sky.weather;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.noise.Noise;

/**
 * Fog at one instant: noise that is cut into banks, over a thinner mist. fog.glsl draws the same banks, and frays them.
 *
 * @param strength from 0, none, to 1, when the banks have joined
 * @param driftM how far the banks have been carried
 */
@HashTag("Fog")
public record Fog(long seed, double strength, Vec2 driftM) {
    public static final Fog NONE = new Fog(0, 0, Vec2.ZERO);

    /** A bank's edge, as a difference in the noise. */
    public static final double EDGE = 0.22;

    private static final double BANK_M = 1500;

    /** Koschmieder's law puts the visibility in the thickest fog at 130 m. */
    private static final double THICKEST_PER_M = 0.03;

    /** The noise that banks are cut from, at a position in their own drifting frame. */
    public double noiseAt(Vec2 driftingM) {
        double sum = 0;
        double scaleM = BANK_M;
        double weight = 1;
        for (int octave = 0; octave < 3; octave++) {
            sum += weight * Noise.gradient((int) seed + octave, driftingM.x() / scaleM, driftingM.z() / scaleM, 0.37);
            scaleM *= 0.43;
            weight *= 0.55;
        }
        return sum;
    }

    /** Banks lie where the noise is above this. */
    public double threshold() {
        return 0.4 - 1.1 * strength * (0.55 + 0.45 * strength);
    }

    /** Extinction per metre at sea level in a bank. */
    public double densityPerM() {
        return THICKEST_PER_M * strength * (0.6 + 0.4 * strength);
    }

    /** The mist between the banks, as a share of that. */
    public double mistShare() {
        return 0.035 + 0.35 * StrictMath.pow(strength, 5);
    }

    /** The height over which a bank thins by a factor e. */
    public double heightM() {
        return Scalars.mix(16, 46, strength);
    }

    /** From 0 between the banks to 1 inside one. */
    public double bankAt(Vec2 worldM) {
        return Scalars.smoothstep(threshold(), threshold() + EDGE, noiseAt(worldM.minus(driftM)));
    }

    /** Extinction per metre at a world position. */
    public double densityAt(Vec3 worldM) {
        return densityPerM()
                * Scalars.mix(mistShare(), 1, bankAt(worldM.flat()))
                * StrictMath.exp(-Math.max(worldM.y(), 0) / heightM());
    }
}
