package spindrift.studio.scout;

import spindrift.engine.frame.Frame;
import spindrift.world.state.WorldState;

/** Renders a thumbnail of a frame. */
@FunctionalInterface
public interface Thumbnails {
    Frame render(WorldState state);
}
