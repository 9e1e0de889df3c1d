package spindrift.terrain.ground;

import static spindrift.terrain.ground.GroundCover.channel;

import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/**
 * A closed terrain mesh, with four bytes of normal and four of {@link GroundCover} for each vertex.
 *
 * @param normals each has the meadow fraction, where no trees grow, in its fourth byte
 */
@SuppressWarnings("ArrayRecordComponent")
public record GroundMesh(TriangleMesh mesh, int[] normals, int[] covers) {
    /** Packs a unit normal and a meadow fraction. */
    public static int packNormal(Vec3 normal, double meadow) {
        return IntArrayCodec.packUnorm4x8(0.5 + normal.x() / 2, 0.5 + normal.y() / 2, 0.5 + normal.z() / 2, meadow);
    }

    public Vec3 normal(int vertex) {
        int packed = normals[vertex];
        return new Vec3(channel(packed, 0) - 0.5, channel(packed, 1) - 0.5, channel(packed, 2) - 0.5).normalized();
    }

    /** Returns 0 in the forest, rising to 1 on open ridges and in clearings. */
    public double meadow(int vertex) {
        return channel(normals[vertex], 3);
    }

    public GroundCover cover(int vertex) {
        return GroundCover.of(covers[vertex]);
    }
}
