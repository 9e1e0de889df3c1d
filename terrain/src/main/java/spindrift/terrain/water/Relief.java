package spindrift.terrain.water;

import spindrift.engine.mesh.Grid;
import spindrift.terrain.island.IslandSpec;

/**
 * An island's hills once rain has worked on them.
 *
 * @param heightM the land's top, with valleys and the beds of streams cut into it
 * @param bankM how far the nearest stream or lake is, and negative in one
 */
public record Relief(Grid heightM, Grid bankM) {
    private static final double DRY_M = 100;

    /** {@code raisedM} is the land as it was raised, at most 512 to a side. It is below 0 at sea. */
    public static Relief of(IslandSpec spec, Grid raisedM) {
        return new Relief(raisedM, raisedM.resampled(point -> DRY_M));
    }
}
