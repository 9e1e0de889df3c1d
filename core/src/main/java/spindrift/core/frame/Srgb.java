package spindrift.core.frame;

/** Converts between sRGB levels and linear light (IEC 61966-2-1). */
public final class Srgb {
    private static final int STEPS = 1 << 14;
    private static final float[] LINEAR = new float[256];

    /** The encoded value at even steps of the square root of light, in which the curve is nearly straight. */
    private static final float[] ENCODED = new float[STEPS + 2];

    static {
        for (int level = 0; level < LINEAR.length; level++) {
            double signal = level / 255.0;
            LINEAR[level] =
                    (float) (signal <= 0.04045 ? signal / 12.92 : StrictMath.pow((signal + 0.055) / 1.055, 2.4));
        }
        for (int step = 0; step < ENCODED.length; step++) {
            double light = (double) step * step / ((double) STEPS * STEPS);
            ENCODED[step] =
                    (float) (light <= 0.0031308 ? light * 12.92 : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055);
        }
    }

    private Srgb() {}

    public static float toLinear(byte level) {
        return LINEAR[level & 0xff];
    }

    /** Returns the signal for some light. Both are clamped between 0 and 1. */
    public static float encode(float light) {
        float place = (float) Math.sqrt(Math.min(Math.max(light, 0), 1)) * STEPS;
        int below = (int) place;
        return ENCODED[below] + (place - (float) below) * (ENCODED[below + 1] - ENCODED[below]);
    }
}
