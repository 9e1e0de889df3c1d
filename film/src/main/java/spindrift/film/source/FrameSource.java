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

    default Film film() {
        return timeline().film();
    }
}
