package spindrift.sky.weather;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;

/**
 * Fog at one instant: banks of thresholded noise over a thinner mist. fog.glsl draws the same banks, and adds detail.
 *
 * @param strength from 0, none, to 1, when the banks have joined
 * @param driftM how far the banks have drifted
 */
@HashTag("Fog")
public record Fog(long seed, double strength, Vec2 driftM) {
    public static final Fog NONE = new Fog(0, 0, Vec2.ZERO);

    /** The width of a bank's edge, as a difference in the noise. */
    public static final double EDGE = 0.22;

    private static final double BANK_M = 1500;

    /** Koschmieder's law puts the visibility in the thickest fog at 130 m. */
    private static final double THICKEST_PER_M = 0.03;

    /** Returns the noise that defines the banks, at a position in their drifting frame. */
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

    /** Returns the noise value above which there is a bank. */
    public double threshold() {
        return 0.4 - 1.1 * strength * (0.55 + 0.45 * strength);
    }

    /** Returns the extinction per metre at sea level in a bank. */
    public double densityPerM() {
        return THICKEST_PER_M * strength * (0.6 + 0.4 * strength);
    }

    /** Returns the density of the mist between banks, as a fraction of a bank's. */
    public double mistFraction() {
        return 0.035 + 0.35 * StrictMath.pow(strength, 5);
    }

    /** Returns the scale height of a bank. */
    public double heightM() {
        return Scalars.mix(16, 46, strength);
    }

    /** Returns 0 between the banks, rising to 1 inside one. */
    public double bankAt(Vec2 worldM) {
        return Scalars.smoothstep(threshold(), threshold() + EDGE, noiseAt(worldM.minus(driftM)));
    }

    /** Returns the extinction per metre at a world position. */
    public double densityAt(Vec3 worldM) {
        return densityPerM()
                * Scalars.mix(mistFraction(), 1, bankAt(worldM.flat()))
                * StrictMath.exp(-Math.max(worldM.y(), 0) / heightM());
    }
}
