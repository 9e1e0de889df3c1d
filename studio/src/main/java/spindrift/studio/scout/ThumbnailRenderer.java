package spindrift.studio.scout;

import spindrift.core.frame.Frame;
import spindrift.world.state.WorldState;

/** Renders a thumbnail of a frame. */
@FunctionalInterface
public interface ThumbnailRenderer {
    Frame render(WorldState state);
}
