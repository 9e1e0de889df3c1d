package spindrift.actors.gltf;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import spindrift.core.mesh.TriangleMesh;

/** Simplifies meshes with meshoptimizer, which collapses edges in order of their quadric error. */
public final class MeshoptSimplifier {
    private MeshoptSimplifier() {}

    /**
     * Returns the indices of fewer triangles on the same vertices. Parts that are smaller than the error are removed.
     *
     * @param attributes the same number of floats for each vertex. An error of 1 in one of them counts as much as
     *     moving the surface by the size of the triangles that have that error
     */
    public static int[] simplified(TriangleMesh mesh, float[] attributes, double errorM) {
        int vertices = mesh.vertexCount();
        int width = attributes.length / vertices;
        float[] ones = new float[width];
        Arrays.fill(ones, 1);
        IntBuffer indices = MemoryUtil.memAllocInt(mesh.indices().length);
        FloatBuffer floats = MemoryUtil.memAllocFloat(3 * vertices + attributes.length + width);
        try {
            indices.put(0, mesh.indices());
            floats.put(mesh.positions()).put(attributes).put(ones).flip();
            long count = MeshOptimizer.meshopt_simplifyWithAttributes(
                    indices,
                    indices,
                    floats.slice(0, 3 * vertices),
                    vertices,
                    3L * Float.BYTES,
                    floats.slice(3 * vertices, attributes.length),
                    (long) width * Float.BYTES,
                    floats.slice(3 * vertices + attributes.length, width),
                    null,
                    0,
                    (float) errorM,
                    MeshOptimizer.meshopt_SimplifyErrorAbsolute | MeshOptimizer.meshopt_SimplifyPrune,
                    null);
            int[] kept = new int[(int) count];
            indices.get(0, kept);
            return kept;
        } finally {
            MemoryUtil.memFree(indices);
            MemoryUtil.memFree(floats);
        }
    }
}
