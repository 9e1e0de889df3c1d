package spindrift.terrain.ground;

import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Triangles;

/** A closed terrain mesh, with four bytes of normal and four of {@link Cover} for each vertex. */
public final class Skin {
    private final Triangles mesh;
    private final int[] normals;
    private final int[] covers;

    /** Takes ownership of both arrays. A normal's fourth byte is the meadow fraction, where no trees grow. */
    public Skin(Triangles mesh, int[] normals, int[] covers) {
        this.mesh = mesh;
        this.normals = normals;
        this.covers = covers;
    }

    public Triangles mesh() {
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
        return new Vec3(Cover.share(packed, 0) - 0.5, Cover.share(packed, 1) - 0.5, Cover.share(packed, 2) - 0.5)
                .normalized();
    }

    /** Returns 0 in the forest, rising to 1 on open ridges and in clearings. */
    public double meadow(int vertex) {
        return Cover.share(normals[vertex], 3);
    }

    public Cover cover(int vertex) {
        return Cover.of(covers[vertex]);
    }
}
