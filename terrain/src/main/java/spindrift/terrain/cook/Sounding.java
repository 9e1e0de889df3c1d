package spindrift.terrain.cook;

import spindrift.engine.mesh.Grid;
import spindrift.terrain.ground.Shelter;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.LandField;
import spindrift.terrain.shape.Landform;

/**
 * An island's heights on a coarse grid, without erosion or fractures. It is for actors, which cannot wait for a cook.
 *
 * @param shelter the shelter from waves
 */
public record Sounding(Grid heightM, Grid shelter) {
    private static final int SAMPLES = 256;

    public static Sounding of(IslandSpec spec) {
        Landform form = Landform.of(spec, SAMPLES);
        Grid heightM = new Voxels(
                        new LandField(form, form.raisedM(), false), spec.reachM(), 2 * spec.reachM() / SAMPLES)
                .surface(true);
        return new Sounding(heightM, Shelter.of(heightM, spec.reachM()));
    }
}
