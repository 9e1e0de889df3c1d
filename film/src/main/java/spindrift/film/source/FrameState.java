package spindrift.film.source;

/** All that decides one frame's picture, apart from the render settings, the build and the device. */
public interface FrameState {
    /** Returns 64 hexadecimal digits, which are equal for two states only if they render alike. */
    String hash();
}
