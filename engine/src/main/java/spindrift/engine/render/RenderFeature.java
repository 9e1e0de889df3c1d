package spindrift.engine.render;

import java.util.List;

/** One part of the image, such as the sea, drawn from scene snapshots {@code S}. Its GL resources outlive frames. */
@FunctionalInterface
public interface RenderFeature<S> {
    /** Takes what it needs from a snapshot, and returns what draws it. The result is valid until the next call. */
    PreparedFeature prepare(S snapshot);

    /** Is told all of a frame's snapshots before the first is prepared, so that it can free what none needs. */
    default void beginFrame(List<S> snapshots, ViewTargets targets) {}
}
