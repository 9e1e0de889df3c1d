package spindrift.engine.sound;

import spindrift.engine.time.FrameRate;

/** The one sample rate. */
public final class Samples {
    public static final int PER_SECOND = 48_000;

    private Samples() {}

    /** The whole number of samples that is nearest to the length of some frames. */
    public static long in(long frames, FrameRate rate) {
        long parts = frames * rate.denominator();
        long rest = parts % rate.numerator();
        return parts / rate.numerator() * PER_SECOND + (rest * PER_SECOND + rate.numerator() / 2) / rate.numerator();
    }
}
