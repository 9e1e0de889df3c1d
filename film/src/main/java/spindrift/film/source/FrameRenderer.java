package spindrift.film.source;

import spindrift.core.device.Device;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.RenderSettings;

/** Draws frames on one device. Use and close it on the thread that opened it. */
public interface FrameRenderer extends AutoCloseable {
    Device device();

    /** Starts a frame. The next may be submitted before this one is awaited. */
    PendingFrame submit(FrameState state, RenderSettings settings);

    /** Returns whether its render targets take this process's own memory, which {@link #releaseMemory} gives back. */
    default boolean hasTargetsInMemory() {
        return false;
    }

    /** Frees what the next frame can make again. A pending frame is kept. */
    default void releaseMemory() {}

    @Override
    void close();
}
