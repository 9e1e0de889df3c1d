package spindrift.terrain.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.mesh.VertexClustering;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.ground.LodHierarchy;

/** The chunks and levels of detail of a {@link LandMesh}, before they are uploaded. Any thread may make them. */
final class LandGeometry {
    private static final int CHUNK_CELLS = 40;

    /** One level, with the next coarser one that it morphs into, and each chunk's triangles. */
    record GeometryLevel(GroundMesh ground, GroundMesh coarser, VertexClustering merged, List<int[]> indices) {}

    final double cellM;
    final List<Box> chunks;
    final List<GeometryLevel> levels = new ArrayList<>();

    LandGeometry(GroundMesh finest, double cellM, LodHierarchy coarsening) {
        this.cellM = cellM;
        List<int[]> indices = chunked(finest.mesh());
        chunks = indices.stream().map(chunk -> boundsOf(finest.mesh(), chunk)).toList();
        GroundMesh ground = finest;
        for (int[] parents : coarsening.parents()) {
            VertexClustering merged = new VertexClustering(ground.mesh(), parents);
            GroundMesh coarser =
                    new GroundMesh(merged.coarse(), merged.average(ground.normals()), merged.average(ground.covers()));
            levels.add(new GeometryLevel(ground, coarser, merged, indices));
            indices = indices.stream().map(merged::remapTriangles).toList();
            ground = coarser;
        }
    }

    /** Returns each chunk's triangles, without those that close the mesh from beneath. */
    private List<int[]> chunked(TriangleMesh mesh) {
        Map<Long, IntStream.Builder> squares = new TreeMap<>();
        int[] indices = mesh.indices();
        int bottomVertex = mesh.vertexCount() - 1;
        long lastKey = Long.MIN_VALUE;
        IntStream.Builder chunk = IntStream.builder();
        for (int first = 0; first < indices.length && indices[first + 2] != bottomVertex; first += 3) {
            double x = mesh.positions()[3 * indices[first]] * (1 / (CHUNK_CELLS * cellM));
            double z = mesh.positions()[3 * indices[first] + 2] * (1 / (CHUNK_CELLS * cellM));
            long key = ((long) Math.floor(z) << 20) + (long) Math.floor(x);
            if (key != lastKey) {
                chunk = squares.computeIfAbsent(key, unused -> IntStream.builder());
                lastKey = key;
            }
            chunk.add(indices[first]).add(indices[first + 1]).add(indices[first + 2]);
        }
        return squares.values().stream()
                .map(builder -> builder.build().toArray())
                .toList();
    }

    private static Box boundsOf(TriangleMesh mesh, int[] indices) {
        float[] positions = new float[3 * indices.length];
        for (int i = 0; i < indices.length; i++) {
            System.arraycopy(mesh.positions(), 3 * indices[i], positions, 3 * i, 3);
        }
        return new TriangleMesh(positions, indices).bounds();
    }
}
