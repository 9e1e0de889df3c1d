package spindrift.studio.storyboard;

import spindrift.core.frame.Frame;
import spindrift.core.frame.RenderSettings;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** The renderer, as the storyboard and the preview use it. It is called from one thread. */
@FunctionalInterface
public interface DraftRenderer {
    /** Renders a frame. {@code checkpoint} runs between its samples, and may throw to cancel it. */
    Frame render(WorldState state, RenderSettings settings, Runnable checkpoint);

    /** Simulates a sample's foam without rendering, so that a frame whose history starts the same is quicker. */
    default void warmUpFoam(SceneSnapshot sample) {}
}
