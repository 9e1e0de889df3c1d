package spindrift.terrain.ground;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.mesh.VertexClustering;

/**
 * The coarser levels of detail of a ground mesh. Each level doubles the cell size, and a cell's vertex is the mean of
 * the vertices in its eight child cells. So each vertex has a parent to morph to, and nothing pops.
 *
 * @param parents for each level, the index of each vertex's parent in the next level
 */
public record LodHierarchy(List<int[]> parents) {
    /** Builds the levels of a surface net whose cell corners lie at multiples of {@code cellM}. */
    public static LodHierarchy of(TriangleMesh net, double cellM, int count) {
        List<int[]> parents = new ArrayList<>();
        TriangleMesh mesh = net;
        for (int level = 0; level < count; level++) {
            int[] parentOf = VertexClustering.cellsOf(mesh, cellM * (2 << level));
            parents.add(parentOf);
            mesh = new VertexClustering(mesh, parentOf).coarse();
        }
        return new LodHierarchy(parents);
    }
}
