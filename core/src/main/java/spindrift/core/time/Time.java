package spindrift.core.time;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * An instant or a duration, counted in flicks. A frame at every usual rate, a millisecond and a 48 kHz sample are each
 * a whole number of flicks, so sums of times are exact in any order.
 */
public record Time(@JsonProperty("flicks") long flicks) {
    public static final long FLICKS_PER_SECOND = 705_600_000;
    public static final Time ZERO = new Time(0);

    /** Rounds seconds to the nearest flick. */
    public static Time ofSeconds(double seconds) {
        double whole = Math.floor(seconds);
        return new Time(((long) whole) * FLICKS_PER_SECOND + Math.round((seconds - whole) * FLICKS_PER_SECOND));
    }

    /** Rounds {@code numerator / denominator} seconds to the nearest flick. The denominator must be positive. */
    public static Time ofFraction(long numerator, int denominator) {
        long whole = Math.floorDiv(numerator, denominator);
        long rest = Math.floorMod(numerator, denominator);
        return new Time(whole * FLICKS_PER_SECOND + (rest * FLICKS_PER_SECOND + denominator / 2) / denominator);
    }

    public double seconds() {
        return (double) flicks / FLICKS_PER_SECOND;
    }

    public Time plus(Time other) {
        return new Time(flicks + other.flicks);
    }

    public Time minus(Time other) {
        return new Time(flicks - other.flicks);
    }

    public boolean before(Time other) {
        return flicks < other.flicks;
    }
}
