package spindrift.terrain.water;

import java.util.List;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.mesh.TriangleMesh;

/**
 * The surface of all an island's streams and lakes, as one mesh in its local frame.
 *
 * @param flows for each vertex, the speeds east and south, the foam fraction, and the distance past the bank
 */
@SuppressWarnings("ArrayRecordComponent")
public record FreshWaterMesh(TriangleMesh mesh, float[] flows) {
    public static final int FLOW_FLOATS = 4;
    /** The number of arrays that {@link #toArrays} returns. */
    public static final int ARRAYS = 3;
    /** The mesh extends at least this far under the banks. */
    static final double OVERLAP_M = 1.5;

    public static FreshWaterMesh fromArrays(List<int[]> arrays) {
        return new FreshWaterMesh(
                new TriangleMesh(IntArrayCodec.floatsOf(arrays.get(0)), arrays.get(1)),
                IntArrayCodec.floatsOf(arrays.get(2)));
    }

    public List<int[]> toArrays() {
        return List.of(IntArrayCodec.bitsOf(mesh.positions()), mesh.indices(), IntArrayCodec.bitsOf(flows));
    }

    public boolean isEmpty() {
        return mesh.indices().length == 0;
    }
}
