package spindrift.terrain.cook;

import java.util.function.DoubleConsumer;
import spindrift.terrain.island.IslandSpec;

/** Receives the progress of each island that has to be cooked, which takes seconds. */
@FunctionalInterface
public interface CookWatcher {
    CookWatcher NONE = spec -> share -> {};

    /** Called when a cook starts. The returned consumer receives the fraction done, ending with 1. */
    DoubleConsumer begin(IslandSpec spec);
}
