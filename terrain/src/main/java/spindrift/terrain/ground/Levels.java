package spindrift.terrain.ground;

import java.util.ArrayList;
import java.util.List;
import spindrift.engine.mesh.Clustering;
import spindrift.engine.mesh.Triangles;

/**
 * A skin's coarser levels of detail. Each is the surface net of cells twice the size of the one before: a cell's vertex
 * is the mean of the vertices in the eight cells that it holds. So each vertex has a parent to slide to, and nothing pops.
 */
public final class Levels {
    private final List<int[]> parents;

    /** For each level, the parent in the next of each of its vertices. */
    public Levels(List<int[]> parents) {
        this.parents = List.copyOf(parents);
    }

    /** Of a net whose cells have corners at whole multiples of {@code cellM}. */
    public static Levels of(Triangles net, double cellM, int count) {
        List<int[]> parents = new ArrayList<>();
        Triangles mesh = net;
        for (int level = 0; level < count; level++) {
            int[] parentOf = Clustering.cellsOf(mesh, cellM * (2 << level));
            parents.add(parentOf);
            mesh = new Clustering(mesh, parentOf).coarse();
        }
        return new Levels(parents);
    }

    public List<int[]> parents() {
        return parents;
    }
}
