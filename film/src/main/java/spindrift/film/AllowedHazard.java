package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.time.Time;

/**
 * A lint hazard that is intended in a shot, such as a dive. It changes no pixel.
 *
 * @param from with {@code to}, an inclusive span from the shot's start
 */
public record AllowedHazard(
        @JsonProperty("hazard") CameraHazard hazard,
        @JsonProperty("from") Time from,
        @JsonProperty("to") Time to) {
    public boolean covers(CameraHazard met, Time shotTime) {
        return met == hazard && !shotTime.before(from) && !to.before(shotTime);
    }
}
