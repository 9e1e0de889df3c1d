package spindrift.core.limit;

import java.math.BigDecimal;
import java.math.MathContext;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;

/** The allowed range of a number in a script. Most are constants of the subject that they limit. */
public record Limit(String subject, double low, double high, String unit) {
    public static final Limit BEARING = new Limit("An angle", -36_000, 36_000, " degrees");
    public static final Limit PITCH = new Limit("Pitch", -90, 90, " degrees");
    public static final Limit COORDINATE = new Limit("A coordinate", -10_000_000, 10_000_000, " m");
    public static final Limit DURATION = new Limit("A duration", 0, 86_400, " s");
    public static final Limit TIME = new Limit("A time", -10_000_000, 10_000_000, " s");

    /** Returns the value, or throws {@link BadInputException} if it is out of range or not a number. */
    public double check(double value) {
        if (value >= low && value <= high) {
            return value;
        }
        throw new BadInputException(subject + " must be from " + format(low) + " to " + format(high) + unit + ", not "
                + format(value) + ".");
    }

    /** Checks a curve at its keys, and wherever an easing overshoots them. */
    public Curve check(Curve curve) {
        curve.keys().forEach(key -> check(key.value()));
        if (curve.extremes().anyMatch(value -> value < low || value > high)) {
            throw new BadInputException(
                    subject + " must be from " + format(low) + " to " + format(high) + unit
                            + ", and its easing overshoots that. Choose one that is neither back nor elastic, or move the keys.");
        }
        return curve;
    }

    /** Formats a number for a message, with at most nine significant digits. */
    public static String format(double value) {
        if (!(Math.abs(value) < 1e15)) {
            return Double.toString(value);
        }
        return BigDecimal.valueOf(value)
                .round(new MathContext(9))
                .stripTrailingZeros()
                .toPlainString();
    }
}
