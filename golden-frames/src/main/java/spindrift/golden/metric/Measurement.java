package spindrift.golden.metric;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import spindrift.core.criteria.Expectation;

/** The value of one metric in a region, and the range that the script expects. */
public record Measurement(
        String region, @JsonProperty("ruler") String metric, double value, double low, double high) {
    public static Measurement of(Expectation expected, FrameWindow window) {
        double value = RegionMetrics.measure(expected.metric(), window, expected.region())
                .orElseThrow();
        return new Measurement(
                expected.region().name(), expected.metric().word(), value, expected.low(), expected.high());
    }

    public boolean passes() {
        return value >= low && value <= high;
    }

    public String sentence() {
        String side = passes() ? "within" : "outside";
        return String.format(Locale.ROOT, "In '%s', %s is %.4f, %s %s to %s.", region, metric, value, side, low, high);
    }
}
