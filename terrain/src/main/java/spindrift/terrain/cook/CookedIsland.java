package spindrift.terrain.cook;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import spindrift.engine.math.Vec2;
import spindrift.terrain.flora.Props;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.Levels;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.water.Waters;

/**
 * The result of cooking an island, in the island's local frame.
 *
 * @param coastline the closed loops where its ground meets mean sea level
 */
public record CookedIsland(Ground ground, Levels levels, List<List<Vec2>> coastline, Waters waters, Props props) {
    /** The number of levels of detail: the finest, and cells two, four and eight times as large. */
    static final int LEVELS = 4;

    byte[] toBytes() {
        List<int[]> arrays = new ArrayList<>(GroundFile.arraysOf(ground));
        arrays.addAll(levels.parents());
        arrays.addAll(waters.toArrays());
        arrays.addAll(props.toArrays());
        coastline.forEach(loop -> arrays.add(Coastline.stepsOf(loop)));
        return Packing.pack(arrays);
    }

    static CookedIsland fromBytes(IslandSpec spec, byte[] bytes) {
        Deque<int[]> arrays = new ArrayDeque<>(Packing.unpack(bytes));
        Ground ground = GroundFile.groundOf(spec, take(arrays, GroundFile.ARRAYS));
        Levels levels = new Levels(take(arrays, LEVELS));
        Waters waters = Waters.fromArrays(take(arrays, Waters.ARRAYS));
        Props props = Props.fromArrays(take(arrays, 1));
        return new CookedIsland(
                ground, levels, arrays.stream().map(Coastline::loopOf).toList(), waters, props);
    }

    private static List<int[]> take(Deque<int[]> arrays, int count) {
        return Stream.generate(arrays::remove).limit(count).toList();
    }
}
