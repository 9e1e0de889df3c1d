package spindrift.terrain.ground;

import java.util.ArrayList;
import java.util.List;
import spindrift.engine.mesh.Clustering;
import spindrift.engine.mesh.Triangles;

/**
 * The coarser levels of detail of a ground mesh. Each level doubles the cell size, and a cell's vertex is the mean of
 * the vertices in its eight child cells. So each vertex has a parent to morph to, and nothing pops.
 */
public final class Levels {
    private final List<int[]> parents;

    /** Takes, for each level, the index of each vertex's parent in the next level. */
    public Levels(List<int[]> parents) {
        this.parents = List.copyOf(parents);
    }

    /** Builds the levels of a surface net whose cell corners lie at multiples of {@code cellM}. */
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
