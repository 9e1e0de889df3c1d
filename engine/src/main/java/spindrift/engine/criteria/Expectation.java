package spindrift.engine.criteria;

import java.util.Optional;
import spindrift.engine.error.BadInputException;

/**
 * The inclusive range that a metric must lie within in a region.
 *
 * @param variant the only settings that it applies to, spelled as in a baseline's name
 */
public record Expectation(Region region, Ruler ruler, double low, double high, Optional<String> variant) {
    public Expectation {
        if (!(low <= high)) {
            throw new BadInputException(
                    "The range of '" + ruler.word() + "' runs backwards. Put the lower number first.");
        }
    }
}
