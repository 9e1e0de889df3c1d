package spindrift.film.sound;

import java.nio.FloatBuffer;
import spindrift.core.sound.SampleRate;

/** A decoded recording at {@link SampleRate#PER_SECOND}, whose samples may be read in any order and from any thread. */
public final class DecodedMusic {
    private final FloatBuffer samples;
    private final int channels;

    /** Wraps mono samples, or interleaved stereo samples. */
    public DecodedMusic(FloatBuffer samples, int channels) {
        this.samples = samples;
        this.channels = channels;
    }

    public long length() {
        return samples.limit() / channels;
    }

    /** Returns one sample. Mono is copied to both channels. */
    float at(int channel, long sample) {
        return samples.get((int) (sample * channels) + channel % channels);
    }
}
