package spindrift.film.source;

/** Stereo sound whose samples are requested in ascending order. Channel 0 is the left. */
@FunctionalInterface
public interface SoundSignal {
    float at(int channel, long sample);
}
