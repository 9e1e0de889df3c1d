package spindrift.terrain.cook;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import spindrift.engine.mesh.Triangles;
import spindrift.terrain.ground.Ground;

/** Makes a mesh watertight: it keeps the largest connected component, and closes its rim from below. */
final class Body {
    /** The rim lies on the open sea's floor, and its edges are joined to one point well below that. */
    private static final double RIM_M = Ground.FLOOR_M + 8;

    private Body() {}

    static Triangles of(Triangles mesh) {
        return closed(largestPart(mesh));
    }

    private static Triangles largestPart(Triangles mesh) {
        int[] indices = mesh.indices();
        int[] leaders = IntStream.range(0, mesh.vertexCount()).toArray();
        for (int i = 0; i < indices.length; i++) {
            leaders[leaderOf(leaders, indices[i])] = leaderOf(leaders, indices[i - i % 3]);
        }
        int[] sizes = new int[leaders.length];
        int largest = 0;
        for (int vertex = 0; vertex < leaders.length; vertex++) {
            int leader = leaderOf(leaders, vertex);
            sizes[leader]++;
            largest = sizes[leader] > sizes[largest] ? leader : largest;
        }
        int[] renumbered = new int[leaders.length];
        float[] positions = new float[3 * sizes[largest]];
        int kept = 0;
        for (int vertex = 0; vertex < leaders.length; vertex++) {
            renumbered[vertex] = -1;
            if (leaderOf(leaders, vertex) == largest) {
                System.arraycopy(mesh.positions(), 3 * vertex, positions, 3 * kept, 3);
                renumbered[vertex] = kept++;
            }
        }
        return new Triangles(
                positions,
                Arrays.stream(indices)
                        .map(vertex -> renumbered[vertex])
                        .filter(vertex -> vertex >= 0)
                        .toArray());
    }

    private static int leaderOf(int[] leaders, int vertex) {
        int leader = vertex;
        while (leaders[leader] != leader) {
            leaders[leader] = leaders[leaders[leader]];
            leader = leaders[leader];
        }
        return leader;
    }

    private static Triangles closed(Triangles mesh) {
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
        int keel = mesh.vertexCount();
        float[] positions = Arrays.copyOf(mesh.positions(), 3 * keel + 3);
        positions[3 * keel + 1] = (float) (2 * Ground.FLOOR_M);
        IntStream fan = unpaired.stream().flatMapToInt(edge -> IntStream.of(edge.get(1), edge.get(0), keel));
        return new Triangles(
                positions, IntStream.concat(Arrays.stream(indices), fan).toArray());
    }
}
