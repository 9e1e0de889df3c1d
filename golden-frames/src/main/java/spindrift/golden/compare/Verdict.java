package spindrift.golden.compare;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a picture stands to the one that was expected. */
public enum Verdict {
    IDENTICAL,
    WITHIN_TOLERANCE,
    CHANGED,
    WRONG_SIZE,
    MISSING,
    UNREADABLE,
    NON_FINITE,
    NONDETERMINISTIC,
    /** The pixels pass, and a ruler does not. */
    OUT_OF_RANGE,
    ORPHANED;

    public boolean passes() {
        return this == IDENTICAL || this == WITHIN_TOLERANCE;
    }

    /** As it is printed and stored. */
    @JsonValue
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
