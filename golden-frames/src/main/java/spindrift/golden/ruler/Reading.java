package spindrift.golden.ruler;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import spindrift.engine.criteria.Expectation;

/** The value of one metric in a region, and the range that the script expects. */
public record Reading(
        String region, @JsonProperty("ruler") String ruler, double value, double low, double high) {
    public static Reading of(Expectation expected, Footage footage) {
        double value = Rulers.read(expected.ruler(), footage, expected.region()).orElseThrow();
        return new Reading(expected.region().name(), expected.ruler().word(), value, expected.low(), expected.high());
    }

    public boolean passes() {
        return value >= low && value <= high;
    }

    public String sentence() {
        return String.format(
                Locale.ROOT,
                "In '%s', %s is %.4f, %s %s to %s.",
                region,
                ruler,
                value,
                passes() ? "within" : "outside",
                low,
                high);
    }
}
