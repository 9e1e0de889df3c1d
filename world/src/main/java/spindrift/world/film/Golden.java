package spindrift.world.film;

import spindrift.engine.criteria.Criteria;

/**
 * Marks a frame of a shot for comparison with a baseline.
 *
 * @param frame from the shot's start
 */
public record Golden(String label, long frame, Criteria criteria) {
    public Golden {
        Names.check("A golden frame's label", label);
    }

    public Golden later(long frames) {
        return new Golden(label, frame + frames, criteria);
    }
}
