package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.criteria.Criteria;

/**
 * Marks a frame of a shot for comparison with a baseline.
 *
 * @param frame from the shot's start
 */
public record Golden(@JsonProperty("label") String label, @JsonProperty("frame") long frame, @JsonProperty("criteria") Criteria criteria) {
    public Golden {
        Names.check("A golden frame's label", label);
    }

    public Golden later(long frames) {
        return new Golden(label, frame + frames, criteria);
    }
}
