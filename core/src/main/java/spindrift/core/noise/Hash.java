package spindrift.core.noise;

/** Stateless integer hashing, the source of all randomness. */
public final class Hash {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Hash() {}

    /** Derives a separate seed for one purpose, so that adding a feature to a world never changes another. */
    public static long of(long seed, String purpose) {
        return of(seed, purpose.hashCode());
    }

    public static long of(long seed, long index) {
        return scramble(scramble(seed + GOLDEN_GAMMA) + index * GOLDEN_GAMMA);
    }

    public static long of(long seed, long first, long second) {
        return of(of(seed, first), second);
    }

    /** Maps a hash to a number from 0 up to but not including 1. */
    public static double unit(long hash) {
        return (hash >>> 11) * 0x1.0p-53;
    }

    /** Wellons's lowbias32. {@code hash32} in hash.glsl gives the same bits. */
    public static int hash32(int value) {
        int bits = (value ^ (value >>> 16)) * 0x7feb352d;
        bits = (bits ^ (bits >>> 15)) * 0x846ca68b;
        return bits ^ (bits >>> 16);
    }

    /** The finaliser of SplitMix64 (Steele, Lea and Flood, 2014). */
    private static long scramble(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
