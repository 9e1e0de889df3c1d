package spindrift.terrain.cook;

import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.shape.IslandSdf;

/**
 * Relaxes a surface net as Gibson does ("Constrained Elastic Surface Nets", 1998): each vertex moves towards its
 * neighbours, and never leaves its cell. Soft rock is rounded, and hard rock loses only the mesher's spikes.
 */
final class MeshSmoothing {
    private static final int ROUNDS = 2;

    /** The fraction of the way to its neighbours' mean that a vertex moves in one round. */
    private static final double HARD_PULL = 0.04;

    private static final double SOFT_PULL = 0.3;

    /** A vertex that stands further than this from its neighbours' mean, in cells, is a spike. */
    private static final double SPIKE_CELLS = 0.3;

    /** Keeps a vertex in its cell after positions are quantised. */
    private static final double MARGIN_M = SparseSurfaceNets.STEP_M;

    private MeshSmoothing() {}

    static TriangleMesh of(TriangleMesh net, double cellM, IslandSdf field) {
        float[] pulls = new float[net.vertexCount()];
        IntStream.range(0, pulls.length).parallel().forEach(vertex -> {
            Vec3 place = net.position(vertex);
            pulls[vertex] = (float) Scalars.mix(HARD_PULL, SOFT_PULL, field.softnessAt(place));
        });
        TriangleMesh mesh = net;
        for (int round = 0; round < ROUNDS; round++) {
            mesh = relaxed(mesh, pulls, cellM);
        }
        return mesh;
    }

    private static TriangleMesh relaxed(TriangleMesh mesh, float[] pulls, double cellM) {
        TriangleMesh means = new TriangleMesh(neighbourMeans(mesh, mesh.positions()), mesh.indices());
        int[] steps = new int[mesh.positions().length];
        for (int vertex = 0; vertex < pulls.length; vertex++) {
            double awayCells = means.position(vertex).distanceTo(mesh.position(vertex)) / cellM;
            double pull = Math.max(pulls[vertex], 1 - SPIKE_CELLS / Math.max(awayCells, SPIKE_CELLS));
            for (int i = 3 * vertex; i < 3 * vertex + 3; i++) {
                double lowM = Math.floor(mesh.positions()[i] / cellM) * cellM;
                double movedM = Scalars.mix(mesh.positions()[i], means.positions()[i], pull);
                steps[i] = SparseSurfaceNets.quantise(Scalars.clamp(movedM, lowM + MARGIN_M, lowM + cellM - MARGIN_M));
            }
        }
        return new TriangleMesh(SparseSurfaceNets.dequantise(steps), mesh.indices());
    }

    /** Averages a three-component attribute over each vertex and its neighbours. */
    static float[] neighbourMeans(TriangleMesh mesh, float[] values) {
        int[] indices = mesh.indices();
        float[] sums = values.clone();
        int[] counts = new int[mesh.vertexCount()];
        for (int i = 0; i < indices.length; i++) {
            int next = indices[i % 3 == 2 ? i - 2 : i + 1];
            counts[indices[i]]++;
            for (int axis = 0; axis < 3; axis++) {
                sums[3 * indices[i] + axis] += values[3 * next + axis];
            }
        }
        for (int i = 0; i < sums.length; i++) {
            sums[i] /= counts[i / 3] + 1;
        }
        return sums;
    }
}
