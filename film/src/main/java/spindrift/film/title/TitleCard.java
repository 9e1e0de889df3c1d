package spindrift.film.title;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.digest.HashTag;

/** A title or logo, its placement, its drop shadow's strength (0 to 1), and the opacity of a black plate behind it. */
@HashTag("Card")
public record TitleCard(
        @JsonProperty("graphic") TitleGraphic graphic,
        @JsonProperty("placement") TitlePlacement placement,
        @JsonProperty("shadow") double shadow,
        @JsonProperty("plate") double plate) {}
