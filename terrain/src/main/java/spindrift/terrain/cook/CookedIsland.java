package spindrift.terrain.cook;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.ground.LodHierarchy;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.water.FreshWaterMesh;

/** A cooked island, in its local frame. The coastline is the closed loops where its ground meets mean sea level. */
public record CookedIsland(
        Ground ground, LodHierarchy levels, List<List<Vec2>> coastline, FreshWaterMesh waters, ScatterInstances props) {
    /** The number of levels of detail: the finest, and cells two, four and eight times as large. */
    static final int LEVELS = 4;

    byte[] toBytes() {
        GroundMesh surface = ground.surface();
        List<int[]> arrays = new ArrayList<>(List.of(quantise(surface.mesh().positions())));
        arrays.addAll(List.of(surface.mesh().indices(), surface.normals(), surface.covers()));
        for (Grid grid : List.of(ground.heightM(), ground.bedM(), ground.seawardM(), ground.cliff(), ground.bankM())) {
            arrays.add(quantise(grid.values()));
        }
        arrays.addAll(levels.parents());
        arrays.addAll(waters.toArrays());
        arrays.add(props.words());
        coastline.forEach(loop -> arrays.add(Coastline.quantise(loop)));
        return DeltaVarints.pack(arrays);
    }

    static CookedIsland fromBytes(IslandSpec spec, byte[] bytes) {
        Deque<int[]> arrays = new ArrayDeque<>(DeltaVarints.unpack(bytes));
        TriangleMesh mesh = new TriangleMesh(SparseSurfaceNets.dequantise(arrays.remove()), arrays.remove());
        GroundMesh surface = new GroundMesh(mesh, arrays.remove(), arrays.remove());
        Supplier<Grid> next = () -> gridOf(spec.halfExtentM(), SparseSurfaceNets.dequantise(arrays.remove()));
        Ground ground = new Ground(spec, surface, next.get(), next.get(), next.get(), next.get(), next.get());
        LodHierarchy levels = new LodHierarchy(take(arrays, LEVELS));
        FreshWaterMesh waters = FreshWaterMesh.fromArrays(take(arrays, FreshWaterMesh.ARRAYS));
        ScatterInstances props = new ScatterInstances(arrays.remove());
        return new CookedIsland(
                ground, levels, arrays.stream().map(Coastline::dequantise).toList(), waters, props);
    }

    private static Grid gridOf(double reachM, float[] values) {
        return new Grid(new Vec2(-reachM, -reachM), 2 * reachM / (Math.sqrt(values.length) - 1), values);
    }

    private static int[] quantise(float[] metres) {
        int[] steps = new int[metres.length];
        Arrays.setAll(steps, i -> SparseSurfaceNets.quantise(metres[i]));
        return steps;
    }

    private static List<int[]> take(Deque<int[]> arrays, int count) {
        return Stream.generate(arrays::remove).limit(count).toList();
    }
}
