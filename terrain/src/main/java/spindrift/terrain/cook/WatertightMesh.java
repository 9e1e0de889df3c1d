package spindrift.terrain.cook;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.ground.Ground;

/** Makes a mesh watertight: it keeps the largest connected component, and closes its rim from below. */
final class WatertightMesh {
    /** The rim lies on the open sea's floor, and its edges are joined to one point well below that. */
    private static final double RIM_M = Ground.FLOOR_M + 8;

    private WatertightMesh() {}

    static TriangleMesh of(TriangleMesh mesh) {
        return closed(largestPart(mesh));
    }

    private static TriangleMesh largestPart(TriangleMesh mesh) {
        int[] indices = mesh.indices();
        int[] parents = IntStream.range(0, mesh.vertexCount()).toArray();
        for (int i = 0; i < indices.length; i++) {
            parents[findRoot(parents, indices[i])] = findRoot(parents, indices[i - i % 3]);
        }
        int[] sizes = new int[parents.length];
        int largest = 0;
        for (int vertex = 0; vertex < parents.length; vertex++) {
            int root = findRoot(parents, vertex);
            sizes[root]++;
            largest = sizes[root] > sizes[largest] ? root : largest;
        }
        int[] renumbered = new int[parents.length];
        float[] positions = new float[3 * sizes[largest]];
        int kept = 0;
        for (int vertex = 0; vertex < parents.length; vertex++) {
            renumbered[vertex] = -1;
            if (findRoot(parents, vertex) == largest) {
                System.arraycopy(mesh.positions(), 3 * vertex, positions, 3 * kept, 3);
                renumbered[vertex] = kept++;
            }
        }
        IntStream keptIndices = Arrays.stream(indices).map(vertex -> renumbered[vertex]);
        return new TriangleMesh(
                positions, keptIndices.filter(vertex -> vertex >= 0).toArray());
    }

    private static int findRoot(int[] parents, int vertex) {
        int root = vertex;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    private static TriangleMesh closed(TriangleMesh mesh) {
        int[] indices = mesh.indices();
        Set<List<Integer>> unpaired = new LinkedHashSet<>();
        for (int i = 0; i < indices.length; i++) {
            int from = indices[i];
            int to = indices[i % 3 == 2 ? i - 2 : i + 1];
            boolean deep = Math.max(mesh.positions()[3 * from + 1], mesh.positions()[3 * to + 1]) < RIM_M;
            if (deep && !unpaired.remove(List.of(to, from))) {
                unpaired.add(List.of(from, to));
            }
        }
        int apex = mesh.vertexCount();
        float[] positions = Arrays.copyOf(mesh.positions(), 3 * apex + 3);
        positions[3 * apex + 1] = (float) (2 * Ground.FLOOR_M);
        IntStream fan = unpaired.stream().flatMapToInt(edge -> IntStream.of(edge.get(1), edge.get(0), apex));
        return new TriangleMesh(
                positions, IntStream.concat(Arrays.stream(indices), fan).toArray());
    }
}
