package spindrift.terrain.ground;

import spindrift.core.mesh.Grid;
import spindrift.terrain.island.IslandSpec;

/**
 * An island's cooked ground, in its local frame. All its grids have the same points, about 2.3 m apart.
 *
 * @param surface its finest mesh, including cliffs, ledges and the seabed
 * @param heightM the height of the highest surface
 * @param bedM the height of the lowest surface, which under an arch is the seabed
 * @param seawardM the approximate distance to the coast, negative inland
 * @param cliff 1 where the nearest coast is rock, and 0 where it is a beach
 * @param bankM the distance to the nearest stream or lake, negative in one
 */
public record Ground(
        IslandSpec spec, GroundMesh surface, Grid heightM, Grid bedM, Grid seawardM, Grid cliff, Grid bankM) {
    public static final double CELL_M = 2.3;

    /** The level of the open sea's floor. */
    public static final double FLOOR_M = -32;
}
