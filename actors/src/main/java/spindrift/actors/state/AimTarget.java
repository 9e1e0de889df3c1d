package spindrift.actors.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.math.Vec3;

/**
 * What a broadside is fired at: an actor or a point.
 *
 * @param actor the actor's name, as the script has it
 * @param atM the point, relative to the scene's origin, if there is no actor
 * @param part where the guns aim, if the actor is a ship
 */
public record AimTarget(
        @JsonProperty("actor") Optional<String> actor,
        @JsonProperty("atM") Vec3 atM,
        @JsonProperty("part") AimedPart part) {
    /** The values of {@code aim:}. */
    public enum AimedPart {
        HULL,
        WATERLINE,
        MASTS
    }

    public static AimTarget of(String actor) {
        return new AimTarget(Optional.of(actor), Vec3.ZERO, AimedPart.HULL);
    }

    public static AimTarget of(Vec3 atM) {
        return new AimTarget(Optional.empty(), atM, AimedPart.HULL);
    }
}
