package spindrift.engine.sound;

/** Sound at {@link Samples#PER_SECOND}, read once from start to end. Full scale is -1 to 1. */
public interface SoundSource {
    /** 1, or 2 for left and right. */
    int channels();

    /** Fills the start of one array a channel, and returns how many samples that took: fewer only at the end. */
    int read(float[][] planes, int count);
}
