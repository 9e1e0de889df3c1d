package spindrift.terrain.cook;

import spindrift.core.mesh.Grid;
import spindrift.terrain.ground.WaveShelter;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.IslandSdf;
import spindrift.terrain.shape.Landform;

/** An island's coarse heights and wave shelter, with no erosion or fractures, for actors that cannot await a cook. */
public record CoarseHeightfield(Grid heightM, Grid shelter) {
    private static final int SAMPLES = 256;

    public static CoarseHeightfield of(IslandSpec spec) {
        Landform form = Landform.of(spec, SAMPLES);
        IslandSdf field = new IslandSdf(form, form.raisedM(), false);
        Grid heightM = new SparseVoxels(field, spec.halfExtentM(), 2 * spec.halfExtentM() / SAMPLES).surface(true);
        return new CoarseHeightfield(heightM, WaveShelter.of(heightM, spec.halfExtentM()));
    }
}
