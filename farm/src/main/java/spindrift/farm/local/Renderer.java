package spindrift.farm.local;

import spindrift.engine.frame.PendingFrame;
import spindrift.engine.frame.RenderSettings;
import spindrift.world.state.FrameState;

/** What a job needs of a renderer. */
@FunctionalInterface
public interface Renderer {
    /** Starts a frame. The next may be submitted before this one is awaited. */
    PendingFrame submit(FrameState state, RenderSettings settings);
}
