package spindrift.golden.compare;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The outcome of comparing an image with the expected one. */
public enum Verdict {
    IDENTICAL,
    WITHIN_TOLERANCE,
    CHANGED,
    WRONG_SIZE,
    MISSING,
    UNREADABLE,
    NON_FINITE,
    NONDETERMINISTIC,
    /** The pixels pass, but a metric is outside its expected range. */
    OUT_OF_RANGE,
    ORPHANED;

    public boolean passes() {
        return this == IDENTICAL || this == WITHIN_TOLERANCE;
    }

    /** Returns the name that is printed and stored. */
    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
