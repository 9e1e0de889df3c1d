package spindrift.film.sound;

import java.nio.FloatBuffer;
import spindrift.core.sound.SampleRate;

/** Mono or interleaved stereo samples at {@link SampleRate#PER_SECOND}, to be read in any order and from any thread. */
public record DecodedMusic(FloatBuffer samples, int channels) {

    public long length() {
        return samples.limit() / channels;
    }

    /** Returns one sample. Mono is copied to both channels. */
    float at(int channel, long sample) {
        return samples.get((int) (sample * channels) + channel % channels);
    }
}
