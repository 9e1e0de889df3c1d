package spindrift.world.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;

/** A scripted lightning strike: its action time and where it meets the sea, both relative to the scene. */
public record StrikeSpec(
        @JsonProperty("at") Time at,
        @JsonProperty("targetM") Vec2 targetM) {}
