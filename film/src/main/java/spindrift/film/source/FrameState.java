package spindrift.film.source;

/** All that decides one frame's picture, apart from the render settings, the build and the device. */
public interface FrameState {
    /** Returns 64 hexadecimal digits for what the frame shows. Baselines store them, so they never change. */
    String hash();

    /**
     * Returns 64 hexadecimal digits, which are equal for two states only if they render to the same bits. They also
     * cover anything that the renderer interpolates from other times.
     */
    default String renderHash() {
        return hash();
    }
}
