package spindrift.terrain.cook;

import java.util.function.DoubleConsumer;
import spindrift.terrain.island.IslandSpec;

/** Is told of each island that has to be cooked, which takes seconds. */
@FunctionalInterface
public interface CookWatcher {
    CookWatcher NONE = spec -> share -> {};

    /** The result is given the share of the work that is done, and at last 1. */
    DoubleConsumer begin(IslandSpec spec);
}
