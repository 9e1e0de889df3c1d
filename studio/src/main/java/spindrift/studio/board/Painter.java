package spindrift.studio.board;

import spindrift.engine.frame.Frame;
import spindrift.engine.frame.RenderSettings;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldState;

/** What the storyboard and the preview need of a renderer. It is used on one thread. */
@FunctionalInterface
public interface Painter {
    /** {@code checkpoint} is run between the frame's samples, and may throw to give the frame up. */
    Frame paint(WorldState state, RenderSettings settings, Runnable checkpoint);

    /** Replays a sample's foam without painting, so that a later frame whose past begins the same has less to do. */
    default void rehearse(Sample sample) {}
}
