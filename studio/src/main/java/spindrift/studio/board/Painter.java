package spindrift.studio.board;

import spindrift.engine.frame.Frame;
import spindrift.engine.frame.RenderSettings;
import spindrift.world.state.FrameState;

/** What the storyboard and the preview need of a renderer. It is used on one thread. */
@FunctionalInterface
public interface Painter {
    /** {@code checkpoint} is run between the frame's samples, and may throw to give the frame up. */
    Frame paint(FrameState state, RenderSettings settings, Runnable checkpoint);
}
