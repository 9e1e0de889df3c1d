package spindrift.film.timeline;

import spindrift.film.Shot;

/** The range of film frames that a shot occupies, starting at the film's frame {@code first}. */
public record ShotRange(Shot shot, long first) {
    /** Returns the film's frame on which the shot ends, inclusive. */
    public long last() {
        return first + shot.frameCount() - 1;
    }
}
