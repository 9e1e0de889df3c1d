package spindrift.core.sound;

/** An audio stream at {@link SampleRate#PER_SECOND}, read once from start to end. Full scale is -1 to 1. */
public interface SoundSource {
    /** Returns 1 for mono, or 2 for stereo. */
    int channels();

    /** Fills one array for each channel and returns the samples read, which is under {@code count} only at the end. */
    int read(float[][] planes, int count);
}
