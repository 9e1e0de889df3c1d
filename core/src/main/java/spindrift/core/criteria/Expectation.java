package spindrift.core.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.error.BadInputException;

/**
 * The inclusive range that a metric must lie within in a region.
 *
 * @param variant the only settings that it applies to, spelled as in a baseline's name
 */
public record Expectation(
        @JsonProperty("region") Region region,
        @JsonProperty("ruler") Metric ruler,
        @JsonProperty("low") double low,
        @JsonProperty("high") double high,
        @JsonProperty("variant") Optional<String> variant) {
    public Expectation {
        if (!(low <= high)) {
            throw new BadInputException(
                    "The range of '" + ruler.word() + "' runs backwards. Put the lower number first.");
        }
    }
}
