package spindrift.terrain.cook;

import com.google.common.primitives.Floats;
import java.util.List;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.IslandSdf;
import spindrift.terrain.shape.Landform;
import spindrift.terrain.water.ErodedTerrain;
import spindrift.terrain.water.JavaEroder;
import spindrift.terrain.water.Watercourses;

/** The top surface (the seabed, off the coast) and fresh water that a map of an island needs, in its local frame. */
public record IslandMap(Grid heightM, Watercourses waters) {
    private static final int EROSION_SAMPLES = 160;
    private static final int SURFACE_SAMPLES = 224;

    /** Builds a coarse map with no fractures. Its coast is the cooked island's, but its streams may differ. */
    public static IslandMap quick(IslandSpec spec) {
        Landform form = Landform.of(spec, EROSION_SAMPLES);
        ErodedTerrain eroded =
                ErodedTerrain.of(spec, form.raisedM(), form.layout().towers(), new JavaEroder());
        IslandSdf field = new IslandSdf(form, eroded.heightM(), false);
        SparseVoxels voxels = new SparseVoxels(field, spec.halfExtentM(), 2 * spec.halfExtentM() / SURFACE_SAMPLES);
        return new IslandMap(voxels.surface(true), eroded.courses());
    }

    /** Builds a map with no erosion, fractures or fresh water, from a number of samples along each side. */
    public static IslandMap outline(IslandSpec spec, int samples) {
        Landform form = Landform.of(spec, samples);
        IslandSdf field = new IslandSdf(form, form.raisedM(), false);
        Grid heightM = new SparseVoxels(field, spec.halfExtentM(), 2 * spec.halfExtentM() / samples).surface(true);
        return new IslandMap(heightM, new Watercourses(List.of(), heightM.resampled(point -> -1)));
    }

    /** Builds a map with the cooked island's exact heights and streams, in half of a cook's time. */
    public static IslandMap exact(IslandSpec spec) {
        IslandCooker.IslandVolume volume = IslandCooker.IslandVolume.of(spec, new JavaEroder(), fraction -> {});
        return new IslandMap(volume.voxels().surface(true), volume.eroded().courses());
    }

    /** Returns the closed contours at a level above the open sea's floor. Those at 0 are the coast. */
    public List<List<Vec2>> contours(double levelM) {
        float[] aboveM = heightM.values().clone();
        for (int cell = 0; cell < aboveM.length; cell++) {
            aboveM[cell] -= (float) levelM;
        }
        return Coastline.of(heightM.withValues(aboveM));
    }

    /** Returns the lake shores as closed loops. */
    public List<List<Vec2>> lakeShores() {
        return Coastline.of(waters.lakeDepthM());
    }

    /** Returns the island's highest point. */
    public Vec3 summitM() {
        float[] heights = heightM.values();
        int highest = Floats.indexOf(heights, Floats.max(heights));
        return heightM.positionOf(highest).atHeight(heights[highest]);
    }
}
