package spindrift.core.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.error.BadInputException;

/** A metric's inclusive range in a region. With a variant, spelled as in a baseline's name, it applies only there. */
public record Expectation(
        @JsonProperty("region") Region region,
        @JsonProperty("ruler") Metric metric,
        @JsonProperty("low") double low,
        @JsonProperty("high") double high,
        @JsonProperty("variant") Optional<String> variant) {
    public Expectation {
        if (!(low <= high)) {
            throw new BadInputException(
                    "The range of '" + metric.word() + "' runs backwards. Put the lower number first.");
        }
    }
}
