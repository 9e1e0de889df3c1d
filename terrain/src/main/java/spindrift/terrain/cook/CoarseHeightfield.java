package spindrift.terrain.cook;

import spindrift.core.mesh.Grid;
import spindrift.terrain.ground.WaveShelter;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.IslandSdf;
import spindrift.terrain.shape.Landform;

/**
 * An island's heights on a coarse grid, without erosion or fractures. It is for actors, which cannot wait for a cook.
 *
 * @param shelter the shelter from waves
 */
public record CoarseHeightfield(Grid heightM, Grid shelter) {
    private static final int SAMPLES = 256;

    public static CoarseHeightfield of(IslandSpec spec) {
        Landform form = Landform.of(spec, SAMPLES);
        IslandSdf field = new IslandSdf(form, form.raisedM(), false);
        Grid heightM = new SparseVoxels(field, spec.halfExtentM(), 2 * spec.halfExtentM() / SAMPLES).surface(true);
        return new CoarseHeightfield(heightM, WaveShelter.of(heightM, spec.halfExtentM()));
    }
}
