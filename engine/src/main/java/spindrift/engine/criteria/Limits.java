package spindrift.engine.criteria;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.stream.DoubleStream;
import spindrift.engine.error.BadInputException;

/**
 * The largest FLIP errors with which an image passes. docs/golden-frames.md has the evidence for the defaults.
 *
 * @param mean the mean over the image, which catches a faint change everywhere
 * @param window the mean of the worst small square, which catches a strong local change
 * @param max the error of the worst pixel
 */
public record Limits(@JsonProperty("mean") double mean, @JsonProperty("window") double window, @JsonProperty("max") double max) {
    public static final Limits USUAL = new Limits(0.04, 0.15, 0.9);

    public Limits {
        if (DoubleStream.of(mean, window, max).anyMatch(limit -> !(limit >= 0 && limit <= 1))) {
            throw new BadInputException("A limit on FLIP's error is from 0 to 1.");
        }
    }
}
