package spindrift.studio.storyboard;

import spindrift.core.frame.Frame;
import spindrift.core.frame.RenderSettings;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameState;
import spindrift.world.state.SceneSnapshot;

/** The renderer, as the storyboard and the preview use it. It is called from one thread. */
@FunctionalInterface
public interface DraftRenderer {
    /** Renders a state of a source. {@code checkpoint} runs between samples or ticks, and may throw to cancel it. */
    Frame render(FrameSource source, FrameState state, RenderSettings settings, Runnable checkpoint);

    /** Simulates a sample's foam without rendering, so that a frame whose history starts the same is quicker. */
    default void warmUpFoam(SceneSnapshot sample) {}
}
