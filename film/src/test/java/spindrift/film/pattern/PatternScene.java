package spindrift.film.pattern;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import spindrift.film.Scene;

/**
 * A scene of the test pattern.
 *
 * @param color the pattern's mean colour, as 0xRRGGBB
 * @param wholeShots whether chunks may start only where its shots do
 */
@JsonTypeName("pattern")
public record PatternScene(
        @JsonProperty("name") String name,
        @JsonProperty("color") int color,
        @JsonProperty("wholeShots") boolean wholeShots)
        implements Scene {
    public static final int GREY = 0x808080;
}
