package spindrift.studio.board;

import spindrift.engine.frame.Frame;
import spindrift.engine.frame.RenderSettings;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldState;

/** The renderer, as the storyboard and the preview use it. It is called from one thread. */
@FunctionalInterface
public interface Painter {
    /** Renders a frame. {@code checkpoint} runs between its samples, and may throw to cancel it. */
    Frame paint(WorldState state, RenderSettings settings, Runnable checkpoint);

    /** Simulates a sample's foam without rendering, so that a frame whose history starts the same is quicker. */
    default void rehearse(Sample sample) {}
}
