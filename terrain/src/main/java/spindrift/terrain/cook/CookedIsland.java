package spindrift.terrain.cook;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Vec2;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.LodHierarchy;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.water.FreshWaterMesh;

/**
 * The result of cooking an island, in the island's local frame.
 *
 * @param coastline the closed loops where its ground meets mean sea level
 */
public record CookedIsland(
        Ground ground, LodHierarchy levels, List<List<Vec2>> coastline, FreshWaterMesh waters, ScatterInstances props) {
    /** The number of levels of detail: the finest, and cells two, four and eight times as large. */
    static final int LEVELS = 4;

    byte[] toBytes() {
        List<int[]> arrays = new ArrayList<>(GroundCodec.arraysOf(ground));
        arrays.addAll(levels.parents());
        arrays.addAll(waters.toArrays());
        arrays.add(props.words());
        coastline.forEach(loop -> arrays.add(Coastline.quantise(loop)));
        return DeltaVarints.pack(arrays);
    }

    static CookedIsland fromBytes(IslandSpec spec, byte[] bytes) {
        Deque<int[]> arrays = new ArrayDeque<>(DeltaVarints.unpack(bytes));
        Ground ground = GroundCodec.groundOf(spec, take(arrays, GroundCodec.ARRAYS));
        LodHierarchy levels = new LodHierarchy(take(arrays, LEVELS));
        FreshWaterMesh waters = FreshWaterMesh.fromArrays(take(arrays, FreshWaterMesh.ARRAYS));
        ScatterInstances props = new ScatterInstances(arrays.remove());
        return new CookedIsland(
                ground, levels, arrays.stream().map(Coastline::dequantise).toList(), waters, props);
    }

    private static List<int[]> take(Deque<int[]> arrays, int count) {
        return Stream.generate(arrays::remove).limit(count).toList();
    }
}
