package spindrift.core.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.stream.DoubleStream;
import spindrift.core.error.BadInputException;

/**
 * The largest FLIP errors with which an image passes. docs/internals/golden-thresholds.md has the evidence for the defaults.
 *
 * @param mean the mean over the image, which catches a faint change everywhere
 * @param window the mean of the worst small square, which catches a strong local change
 * @param max the error of the worst pixel
 */
public record FlipLimits(
        @JsonProperty("mean") double mean,
        @JsonProperty("window") double window,
        @JsonProperty("max") double max) {
    public static final FlipLimits DEFAULT = new FlipLimits(0.04, 0.15, 0.9);

    public FlipLimits {
        if (DoubleStream.of(mean, window, max).anyMatch(limit -> !(limit >= 0 && limit <= 1))) {
            throw new BadInputException("A limit on FLIP's error is from 0 to 1.");
        }
    }
}
