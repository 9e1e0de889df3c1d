package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;

/**
 * A bolt and its flash, held at their peak.
 *
 * @param at from the scene's start
 * @param hold how long it stays lit; zero for a single frame at any frame rate
 * @param targetM where it meets the sea
 */
public record Latch(@JsonProperty("at") Time at, @JsonProperty("hold") Time hold, @JsonProperty("targetM") Vec2 targetM) {
    /**
     * Whether it shows in a frame, given the scene's time in that frame and in the one before. A clock that is frozen at its
     * very moment keeps it lit.
     */
    public boolean litAt(Time now, Time frameBefore) {
        if (!at.before(now)) {
            return at.equals(now);
        }
        return hold.equals(Time.ZERO) ? frameBefore.before(at) : now.before(at.plus(hold));
    }
}
