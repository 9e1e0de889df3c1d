package spindrift.world.title;

import spindrift.engine.digest.HashTag;
import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * A title or logo with its placement and background.
 *
 * @param shadow the strength of its drop shadow, from 0 to 1
 * @param plate the opacity of a black rectangle behind it
 */
@HashTag("Card")
public record Card(@JsonProperty("graphic") Graphic graphic, @JsonProperty("placement") Placement placement, @JsonProperty("shadow") double shadow, @JsonProperty("plate") double plate) {}
