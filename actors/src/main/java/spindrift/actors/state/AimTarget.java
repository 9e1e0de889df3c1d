package spindrift.actors.state;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.math.Vec3;

/**
 * What a broadside is fired at: an actor or a point.
 *
 * @param actor the actor's name, as the script has it
 * @param atM the point, relative to the scene's origin, if there is no actor
 */
public record AimTarget(
        @JsonProperty("actor") Optional<String> actor,
        @JsonProperty("atM") Vec3 atM) {
    public static AimTarget of(String actor) {
        return new AimTarget(Optional.of(actor), Vec3.ZERO);
    }

    public static AimTarget of(Vec3 atM) {
        return new AimTarget(Optional.empty(), atM);
    }
}
