package spindrift.world.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;

/**
 * A lightning strike that a script places.
 *
 * @param at action time from the scene's start
 * @param targetM where it meets the sea, from the scene's origin
 */
public record StrikeSpec(
        @JsonProperty("at") Time at,
        @JsonProperty("targetM") Vec2 targetM) {}
