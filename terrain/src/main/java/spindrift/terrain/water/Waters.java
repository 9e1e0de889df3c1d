package spindrift.terrain.water;

import java.util.List;
import spindrift.engine.cache.Arrays32;
import spindrift.engine.mesh.Triangles;

/** The surface of all an island's streams and lakes, as one mesh in its local frame. */
public final class Waters {
    public static final int FLOW_FLOATS = 4;
    /** The number of arrays that {@link #toArrays} returns. */
    public static final int ARRAYS = 3;
    /** The mesh extends at least this far under the banks. */
    static final double OVERLAP_M = 1.5;

    private final Triangles sheet;
    private final float[] flows;

    Waters(Triangles sheet, float[] flows) {
        this.sheet = sheet;
        this.flows = flows;
    }

    public static Waters fromArrays(List<int[]> arrays) {
        return new Waters(
                new Triangles(Arrays32.floatsOf(arrays.get(0)), arrays.get(1)), Arrays32.floatsOf(arrays.get(2)));
    }

    public List<int[]> toArrays() {
        return List.of(Arrays32.bitsOf(sheet.positions()), sheet.indices(), Arrays32.bitsOf(flows));
    }

    public boolean isEmpty() {
        return sheet.indices().length == 0;
    }

    public Triangles sheet() {
        return sheet;
    }

    /** Returns, for each vertex, the speeds east and south, the foam fraction, and the distance past the bank. */
    public float[] flows() {
        return flows;
    }
}
