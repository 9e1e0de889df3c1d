package spindrift.world.sound;

import java.nio.FloatBuffer;
import spindrift.engine.sound.Samples;

/** A decoded recording at {@link Samples#PER_SECOND}, whose samples may be read in any order and from any thread. */
public final class Track {
    private final FloatBuffer samples;
    private final int channels;

    /** Wraps mono samples, or interleaved stereo samples. */
    public Track(FloatBuffer samples, int channels) {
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
