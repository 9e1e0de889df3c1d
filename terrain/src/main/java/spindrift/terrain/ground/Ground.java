package spindrift.terrain.ground;

import spindrift.engine.mesh.Grid;
import spindrift.terrain.island.IslandSpec;

/**
 * An island's land, in its own frame. All of its grids have the same points, about 2.3 m apart.
 *
 * @param skin its finest mesh, which takes in cliffs, ledges and the seabed
 * @param heightM of the highest surface
 * @param bedM of the lowest, which under an arch is the seabed
 * @param seawardM about how far the coast is, and negative inland
 * @param cliff 1 where the nearest coast is rock, and 0 where it is a beach
 * @param bankM how far the nearest stream or lake is, and negative in one
 */
public record Ground(IslandSpec spec, Skin skin, Grid heightM, Grid bedM, Grid seawardM, Grid cliff, Grid bankM) {
    public static final double CELL_M = 2.3;

    /** The level of the open sea's floor. */
    public static final double FLOOR_M = -32;
}
