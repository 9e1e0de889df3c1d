package spindrift.engine.criteria;

import java.util.Optional;
import spindrift.engine.error.BadInputException;

/**
 * The range that a ruler must read in a region, inclusive.
 *
 * @param variant the only settings that it holds for, as a baseline's name spells them
 */
public record Expectation(Region region, Ruler ruler, double low, double high, Optional<String> variant) {
    public Expectation {
        if (!(low <= high)) {
            throw new BadInputException(
                    "The range of '" + ruler.word() + "' runs backwards. Put the lower number first.");
        }
    }
}
