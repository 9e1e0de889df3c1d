package spindrift.engine.sound;

import spindrift.engine.time.FrameRate;

/** The audio sample rate that all sound uses. */
public final class Samples {
    public static final int PER_SECOND = 48_000;

    private Samples() {}

    /** Returns the duration of some frames, rounded to whole samples. */
    public static long in(long frames, FrameRate rate) {
        long parts = frames * rate.denominator();
        long rest = parts % rate.numerator();
        return parts / rate.numerator() * PER_SECOND + (rest * PER_SECOND + rate.numerator() / 2) / rate.numerator();
    }
}
