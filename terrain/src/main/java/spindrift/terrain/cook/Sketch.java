package spindrift.terrain.cook;

import java.util.List;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Grid;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.LandField;
import spindrift.terrain.shape.Landform;
import spindrift.terrain.water.JavaEroder;
import spindrift.terrain.water.Relief;
import spindrift.terrain.water.Watercourses;

/**
 * As much of an island as a map needs, in its own frame.
 *
 * @param heightM its highest surface, which is the seabed off its coast
 */
public record Sketch(Grid heightM, Watercourses waters) {
    private static final int EROSION_SAMPLES = 160;
    private static final int SURFACE_SAMPLES = 224;

    /** Eroded on a coarse grid and not fractured. Its coast is the cooked island's, but its streams may take other ways. */
    public static Sketch quick(IslandSpec spec) {
        Landform form = Landform.of(spec, EROSION_SAMPLES);
        Relief relief = Relief.of(spec, form.raisedM(), form.layout().towers(), new JavaEroder());
        LandField field = new LandField(form, relief.heightM(), false);
        Voxels voxels = new Voxels(field, spec.reachM(), 2 * spec.reachM() / SURFACE_SAMPLES);
        return new Sketch(voxels.surface(true), relief.courses());
    }

    /** The cooked island's own heights and streams, in half of a cook's time. */
    public static Sketch exact(IslandSpec spec) {
        Cook.Mass mass = Cook.Mass.of(spec, new JavaEroder(), share -> {});
        return new Sketch(mass.voxels().surface(true), mass.relief().courses());
    }

    /** Closed loops at a height above the open sea's floor. Those at 0 are the coast. */
    public List<List<Vec2>> contours(double levelM) {
        float[] aboveM = heightM.values().clone();
        for (int cell = 0; cell < aboveM.length; cell++) {
            aboveM[cell] -= (float) levelM;
        }
        return Coastline.of(heightM.withValues(aboveM));
    }

    /** Closed loops. */
    public List<List<Vec2>> lakeShores() {
        return Coastline.of(waters.lakeDepthM());
    }

    /** Its highest point. */
    public Vec3 summitM() {
        float[] heights = heightM.values();
        int highest = 0;
        for (int cell = 1; cell < heights.length; cell++) {
            highest = heights[cell] > heights[highest] ? cell : highest;
        }
        return heightM.positionOf(highest).atHeight(heights[highest]);
    }
}
