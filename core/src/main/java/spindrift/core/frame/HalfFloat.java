package spindrift.core.frame;

/** Converts light, which is finite and not negative, to and from IEEE 754 half floats. */
public final class HalfFloat {
    private static final float LARGEST = 65_504;

    /** Scaling by this moves a float's exponent into a half's range, subnormals included. */
    private static final float EXPONENT_SHIFT = 0x1p-112f;

    private static final int DROPPED_BITS = 13;

    private HalfFloat() {}

    public static short of(float light) {
        int bits = Float.floatToRawIntBits(Math.min(Math.max(light, 0), LARGEST) * EXPONENT_SHIFT);
        return (short) ((bits + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS);
    }

    public static float toFloat(short half) {
        return Float.intBitsToFloat((half & Short.MAX_VALUE) << DROPPED_BITS) / EXPONENT_SHIFT;
    }
}
