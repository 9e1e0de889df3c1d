package spindrift.film.source;

import spindrift.film.Film;
import spindrift.film.timeline.ShotRange;
import spindrift.film.timeline.Timeline;

/** The frames and sound of one film. Any frame may be requested in any order and from any thread. */
public interface FrameSource {
    FrameSourceType type();

    Timeline timeline();

    /** Returns a frame's state without drawing it. */
    FrameState stateAt(long filmFrame);

    /** Returns one shot's own sound, by samples from its start. A dissolve reads a little past either end. */
    SoundSignal soundOf(ShotRange shot);

    /**
     * Returns the latest frame, at or before this one, at which a chunk may start. A source that is slow to seek returns
     * the start of the shot, so that one worker renders the shot in order.
     */
    default long chunkStartFor(long filmFrame) {
        return filmFrame;
    }

    /** Returns the hash of the code that draws its frames. A change makes every finished frame out of date. */
    String pixelHash();

    /** Returns the hash of the code that makes its sound. */
    String soundHash();

    default Film film() {
        return timeline().film();
    }
}
