package spindrift.engine.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.error.BadInputException;

/**
 * The range that a ruler must read in a region, inclusive.
 *
 * @param variant the only settings that it holds for, as a baseline's name spells them
 */
public record Expectation(@JsonProperty("region") Region region, @JsonProperty("ruler") Ruler ruler, @JsonProperty("low") double low, @JsonProperty("high") double high, @JsonProperty("variant") Optional<String> variant) {
    public Expectation {
        if (!(low <= high)) {
            throw new BadInputException(
                    "The range of '" + ruler.word() + "' runs backwards. Put the lower number first.");
        }
    }
}
