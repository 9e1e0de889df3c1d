package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;

/**
 * A lightning strike that a script places.
 *
 * @param at action time from the scene's start
 * @param targetM where it meets the sea, from the scene's origin
 */
public record StagedStrike(@JsonProperty("at") Time at, @JsonProperty("targetM") Vec2 targetM) {}
