package spindrift.film.title;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.digest.HashTag;

/**
 * A title or logo with its placement and background.
 *
 * @param shadow the strength of its drop shadow, from 0 to 1
 * @param plate the opacity of a black rectangle behind it
 */
@HashTag("Card")
public record TitleCard(
        @JsonProperty("graphic") TitleGraphic graphic,
        @JsonProperty("placement") TitlePlacement placement,
        @JsonProperty("shadow") double shadow,
        @JsonProperty("plate") double plate) {}
