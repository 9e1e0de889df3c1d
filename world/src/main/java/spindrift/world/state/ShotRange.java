package spindrift.world.state;

import spindrift.world.film.Shot;

/**
 * Where a shot lies in its film.
 *
 * @param first the film's frame on which the shot starts
 */
public record ShotRange(Shot shot, long first) {
    /** The film's frame on which the shot ends, inclusive. */
    public long last() {
        return first + shot.frameCount() - 1;
    }
}
