package spindrift.golden.flip;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A rectangle of an error map, measured from the top left corner, with the mean of the errors within it. */
public record ErrorWindow(
        @JsonProperty("x") int x,
        @JsonProperty("y") int y,
        @JsonProperty("width") int width,
        @JsonProperty("height") int height,
        @JsonProperty("mean") double mean) {}
