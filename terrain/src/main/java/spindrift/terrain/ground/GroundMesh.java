package spindrift.terrain.ground;

import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/** A closed terrain mesh, with four bytes of normal and four of {@link GroundCover} for each vertex. */
public final class GroundMesh {
    private final TriangleMesh mesh;
    private final int[] normals;
    private final int[] covers;

    /** Takes ownership of both arrays. A normal's fourth byte is the meadow fraction, where no trees grow. */
    public GroundMesh(TriangleMesh mesh, int[] normals, int[] covers) {
        this.mesh = mesh;
        this.normals = normals;
        this.covers = covers;
    }

    public TriangleMesh mesh() {
        return mesh;
    }

    public int[] normals() {
        return normals;
    }

    public int[] covers() {
        return covers;
    }

    public Vec3 normal(int vertex) {
        int packed = normals[vertex];
        return new Vec3(
                        GroundCover.channel(packed, 0) - 0.5,
                        GroundCover.channel(packed, 1) - 0.5,
                        GroundCover.channel(packed, 2) - 0.5)
                .normalized();
    }

    /** Returns 0 in the forest, rising to 1 on open ridges and in clearings. */
    public double meadow(int vertex) {
        return GroundCover.channel(normals[vertex], 3);
    }

    public GroundCover cover(int vertex) {
        return GroundCover.of(covers[vertex]);
    }
}
