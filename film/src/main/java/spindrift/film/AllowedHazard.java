package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.time.Time;

/** A lint hazard, such as a dive, that is allowed over an inclusive span of shot time. It changes no pixel. */
public record AllowedHazard(
        @JsonProperty("hazard") CameraHazard hazard,
        @JsonProperty("from") Time from,
        @JsonProperty("to") Time to) {
    public boolean covers(CameraHazard met, Time shotTime) {
        return met == hazard && !shotTime.before(from) && !to.before(shotTime);
    }
}
