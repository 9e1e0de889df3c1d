package spindrift.farm.line;

import spindrift.engine.frame.PendingFrame;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Device;
import spindrift.world.state.FrameState;

/** Draws frames on one device. Use and close it on the thread that opened it. */
public interface FrameRenderer extends AutoCloseable {
    Device device();

    /** Starts a frame. The next may be submitted before this one is awaited. */
    PendingFrame submit(FrameState state, RenderSettings settings);

    @Override
    void close();
}
