package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.math.Vec2;

/**
 * A floating body.
 *
 * @param lengthM scales its hull
 * @param looks in place of the hull's own
 */
public record StagedShip(@JsonProperty("name") String name, @JsonProperty("hull") Hull hull, @JsonProperty("lengthM") double lengthM, @JsonProperty("start") Start start, @JsonProperty("steering") Steering steering, @JsonProperty("looks") Optional<StagedLooks> looks, @JsonProperty("ghost") boolean ghost) {
    /** From the scene's origin. */
    public record Start(@JsonProperty("atM") Vec2 atM, @JsonProperty("headingDeg") double headingDeg, @JsonProperty("speedMps") double speedMps) {}

    /** One that only drifts. */
    public static StagedShip adrift(
            String name, double lengthM, Vec2 atM, double headingDeg, Optional<StagedLooks> looks) {
        return new StagedShip(name, Hull.CRATE, lengthM, new Start(atM, headingDeg, 0), Steering.NONE, looks, false);
    }
}
