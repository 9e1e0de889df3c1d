package spindrift.actors.spec;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.math.Vec2;

/**
 * A floating body, as the script describes it.
 *
 * @param lengthM the length that its hull is scaled to
 * @param model a user's model, which replaces the hull's built-in one
 */
public record ShipEntity(
        @JsonProperty("name") String name,
        @JsonProperty("hull") Hull hull,
        @JsonProperty("lengthM") double lengthM,
        @JsonProperty("start") Start start,
        @JsonProperty("steering") Steering steering,
        @JsonProperty("looks") Optional<ModelPlacement> model,
        @JsonProperty("ghost") boolean ghost) {
    /** A ship's initial state, with its position relative to the scene's origin. */
    public record Start(
            @JsonProperty("atM") Vec2 atM,
            @JsonProperty("headingDeg") double headingDeg,
            @JsonProperty("speedMps") double speedMps) {}

    /** Returns a body that only drifts. */
    public static ShipEntity adrift(
            String name, double lengthM, Vec2 atM, double headingDeg, Optional<ModelPlacement> looks) {
        return new ShipEntity(name, Hull.CRATE, lengthM, new Start(atM, headingDeg, 0), Steering.NONE, looks, false);
    }
}
