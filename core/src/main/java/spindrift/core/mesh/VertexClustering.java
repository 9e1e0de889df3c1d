package spindrift.core.mesh;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/**
 * Simplifies a mesh by merging the vertices in each cell of a grid (Rossignac and Borrel, 1993). A closed mesh stays
 * closed, in that every ray still leaves it as often as it enters.
 */
public final class VertexClustering {
    private final int[] clusterOf;
    private final int[] members;
    private final TriangleMesh coarse;

    public VertexClustering(TriangleMesh fine, double cellM) {
        this(fine, cellsOf(fine, cellM));
    }

    /** Numbers the occupied cells, and returns the cell number of each vertex. */
    public static int[] cellsOf(TriangleMesh fine, double cellM) {
        Map<Long, Integer> clusters = new HashMap<>();
        int[] clusterOf = new int[fine.vertexCount()];
        for (int vertex = 0; vertex < clusterOf.length; vertex++) {
            Vec3 cell = fine.position(vertex).times(1 / cellM);
            long key = Hash.of((long) Math.floor(cell.x()), (long) Math.floor(cell.y()), (long) Math.floor(cell.z()));
            clusterOf[vertex] = clusters.computeIfAbsent(key, unused -> clusters.size());
        }
        return clusterOf;
    }

    /** Takes ownership of the result of {@link #cellsOf}. */
    public VertexClustering(TriangleMesh fine, int[] clusterOf) {
        this.clusterOf = clusterOf;
        members = new int[Arrays.stream(clusterOf).max().orElse(-1) + 1];
        float[] positions = new float[3 * members.length];
        Arrays.stream(clusterOf).forEach(cluster -> members[cluster]++);
        for (int i = 0; i < fine.positions().length; i++) {
            int cluster = clusterOf[i / 3];
            positions[3 * cluster + i % 3] += fine.positions()[i] / members[cluster];
        }
        coarse = new TriangleMesh(positions, remapTriangles(fine.indices()));
    }

    /** Returns the coarse vertex that a fine vertex was merged into. */
    public int clusterOf(int vertex) {
        return clusterOf[vertex];
    }

    /** Maps triangles of the fine mesh to coarse vertices, dropping those that collapse. */
    public int[] remapTriangles(int[] indices) {
        IntStream.Builder kept = IntStream.builder();
        for (int first = 0; first < indices.length; first += 3) {
            int a = clusterOf[indices[first]];
            int b = clusterOf[indices[first + 1]];
            int c = clusterOf[indices[first + 2]];
            if (a != b && b != c && c != a) {
                kept.add(a).add(b).add(c);
            }
        }
        return kept.build().toArray();
    }

    public TriangleMesh coarse() {
        return coarse;
    }

    /** Converts a four-byte attribute of the fine vertices to the coarse ones, by averaging each byte. */
    public int[] average(int[] packed) {
        int[] result = new int[members.length];
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int[] sums = new int[members.length];
            for (int vertex = 0; vertex < packed.length; vertex++) {
                sums[clusterOf[vertex]] += (packed[vertex] >>> shift) & 0xFF;
            }
            for (int cluster = 0; cluster < result.length; cluster++) {
                result[cluster] |= ((sums[cluster] + members[cluster] / 2) / members[cluster]) << shift;
            }
        }
        return result;
    }
}
