package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.time.Time;

/**
 * A lint hazard that is intended in a shot, such as a dive. It changes no pixel.
 *
 * @param from with {@code to}, an inclusive span from the shot's start
 */
public record Allowance(@JsonProperty("hazard") Hazard hazard, @JsonProperty("from") Time from, @JsonProperty("to") Time to) {
    public boolean covers(Hazard met, Time shotTime) {
        return met == hazard && !shotTime.before(from) && !to.before(shotTime);
    }
}
