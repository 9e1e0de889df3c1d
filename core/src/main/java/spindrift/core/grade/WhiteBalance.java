package spindrift.core.grade;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * A white balance: the illuminant that appears white. As on a camera, more kelvin make the image warmer.
 *
 * @param tint how much greener the illuminant is than a black body, so more makes the image more magenta
 */
@HashTag("WhiteBalance")
public record WhiteBalance(double kelvin, double tint) {
    public static final WhiteBalance NEUTRAL = new WhiteBalance(6500, 0);

    /** Units of tint in one unit of CIE 1960 chromaticity. */
    private static final double TINT_PER_UV = 3000;

    private static final ColourMatrix BT709_TO_XYZ = new ColourMatrix(
            new Rgb(0.4123908, 0.3575843, 0.1804808),
            new Rgb(0.2126390, 0.7151687, 0.0721923),
            new Rgb(0.0193308, 0.1191948, 0.9505322));
    /** The cone responses of the Bradford transform (Lam, 1985). */
    private static final ColourMatrix XYZ_TO_CONES = new ColourMatrix(
            new Rgb(0.8951, 0.2664, -0.1614), new Rgb(-0.7502, 1.7135, 0.0367), new Rgb(0.0389, -0.0685, 1.0296));

    /** Interpolates towards another in reciprocal temperature, which is perceptually even. */
    public WhiteBalance mix(WhiteBalance other, double fraction) {
        return new WhiteBalance(
                kelvin == other.kelvin ? kelvin : 1 / Scalars.mix(1 / kelvin, 1 / other.kelvin, fraction),
                Scalars.mix(tint, other.tint, fraction));
    }

    /** Returns the Bradford adaptation of linear BT.709 colours from this illuminant to the neutral one. */
    public ColourMatrix adaptation() {
        ColourMatrix toCones = XYZ_TO_CONES.after(BT709_TO_XYZ);
        Rgb gains = XYZ_TO_CONES.apply(NEUTRAL.xyz()).over(XYZ_TO_CONES.apply(xyz()));
        return toCones.inverse().after(toCones.scaled(gains));
    }

    /** Returns the illuminant's X, Y and Z, with a luminance of 1. */
    private Rgb xyz() {
        Vec2 along = blackBodyUv(kelvin + 1).minus(blackBodyUv(kelvin - 1));
        Vec2 greener = new Vec2(along.z(), -along.x()).times(1 / along.length());
        Vec2 uv = blackBodyUv(kelvin).plus(greener.times(tint / TINT_PER_UV));
        return new Rgb(1.5 * uv.x() / uv.z(), 1, (2 - 0.5 * uv.x()) / uv.z() - 5);
    }

    /** Krystek's fit (1985) to the Planckian locus in CIE 1960, good from 1,000 K to 15,000 K. */
    private static Vec2 blackBodyUv(double kelvin) {
        return new Vec2(
                (0.860117757 + (1.54118254e-4 + 1.28641212e-7 * kelvin) * kelvin)
                        / (1 + (8.42420235e-4 + 7.08145163e-7 * kelvin) * kelvin),
                (0.317398726 + (4.22806245e-5 + 4.20481691e-8 * kelvin) * kelvin)
                        / (1 + (-2.89741816e-5 + 1.61456053e-7 * kelvin) * kelvin));
    }
}
