package spindrift.terrain.cook;

import java.util.ArrayList;
import java.util.List;
import spindrift.engine.math.Vec2;
import spindrift.terrain.flora.Props;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.water.Waters;

/** All that is drawn of an island, in its own frame. */
public record CookedIsland(Ground ground, Waters waters, Props props) {
    /** The closed loops where its ground meets mean sea level. */
    public List<List<Vec2>> coastline() {
        return Coastline.of(ground.bedM());
    }

    byte[] toBytes() {
        List<int[]> arrays = new ArrayList<>(GroundFile.arraysOf(ground));
        arrays.addAll(waters.toArrays());
        arrays.addAll(props.toArrays());
        return Packing.pack(arrays);
    }

    static CookedIsland fromBytes(IslandSpec spec, byte[] bytes) {
        List<int[]> arrays = Packing.unpack(bytes);
        return new CookedIsland(
                GroundFile.groundOf(spec, arrays),
                Waters.fromArrays(arrays.subList(GroundFile.ARRAYS, GroundFile.ARRAYS + Waters.ARRAYS)),
                Props.fromArrays(arrays.subList(arrays.size() - 1, arrays.size())));
    }
}
