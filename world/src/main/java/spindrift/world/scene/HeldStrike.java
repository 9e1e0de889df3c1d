package spindrift.world.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;

/**
 * A lightning strike held at peak brightness, from the script word {@code latch}. Its time counts from the scene's
 * start, and its target is where it meets the sea. A hold of zero lights a single frame, at any frame rate.
 */
public record HeldStrike(
        @JsonProperty("at") Time at,
        @JsonProperty("hold") Time hold,
        @JsonProperty("targetM") Vec2 targetM) {
    /**
     * Returns whether the bolt is lit, given the scene time of a frame and of the frame before. It stays lit while the
     * clock is frozen exactly at {@code at}.
     */
    public boolean litAt(Time now, Time frameBefore) {
        if (!at.before(now)) {
            return at.equals(now);
        }
        return hold.equals(Time.ZERO) ? frameBefore.before(at) : now.before(at.plus(hold));
    }
}
