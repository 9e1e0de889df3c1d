package spindrift.world.title;

import spindrift.engine.digest.HashTag;
import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * A graphic in its place.
 *
 * @param shadow the strength of the soft shade that parts it from a bright picture, from 0 to 1
 * @param plate the opacity of a black rectangle behind it
 */
@HashTag("Card")
public record Card(@JsonProperty("graphic") Graphic graphic, @JsonProperty("placement") Placement placement, @JsonProperty("shadow") double shadow, @JsonProperty("plate") double plate) {}
