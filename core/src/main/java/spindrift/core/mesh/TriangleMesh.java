package spindrift.core.mesh;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;

/** An indexed triangle mesh, wound anticlockwise as seen from outside. Each vertex has three position floats. */
@SuppressWarnings("ArrayRecordComponent")
public record TriangleMesh(float[] positions, int[] indices) {
    private static final int MORTON_BITS = 10;

    public static TriangleMesh of(List<Vec3> points, int[] indices) {
        float[] positions = new float[3 * points.size()];
        for (int vertex = 0; vertex < points.size(); vertex++) {
            positions[3 * vertex] = (float) points.get(vertex).x();
            positions[3 * vertex + 1] = (float) points.get(vertex).y();
            positions[3 * vertex + 2] = (float) points.get(vertex).z();
        }
        return new TriangleMesh(positions, indices);
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public Vec3 position(int vertex) {
        return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    /** Returns each vertex's area-weighted normal, not normalised. */
    public List<Vec3> normals() {
        Vec3[] sums = new Vec3[vertexCount()];
        Arrays.fill(sums, Vec3.ZERO);
        for (int first = 0; first < indices.length; first += 3) {
            Vec3 corner = position(indices[first]);
            Vec3 normal = position(indices[first + 1])
                    .minus(corner)
                    .cross(position(indices[first + 2]).minus(corner));
            for (int i = first; i < first + 3; i++) {
                sums[indices[i]] = sums[indices[i]].plus(normal);
            }
        }
        return List.of(sums);
    }

    /** Returns the mesh with its triangles in Morton order, so that fewer vertices are shaded twice. */
    public TriangleMesh mortonOrdered() {
        Box box = bounds();
        double stepsPerM = ((1 << MORTON_BITS) - 1) / box.high().distanceTo(box.low());
        int[] sorted = IntStream.range(0, indices.length / 3)
                .mapToLong(triangle -> {
                    Vec3 steps =
                            position(indices[3 * triangle]).minus(box.low()).times(stepsPerM);
                    return mortonCode(steps) << Integer.SIZE | triangle;
                })
                .sorted()
                .mapToInt(key -> 3 * (int) key)
                .flatMap(first -> Arrays.stream(indices, first, first + 3))
                .toArray();
        return new TriangleMesh(positions, sorted);
    }

    private static long mortonCode(Vec3 steps) {
        long place = 0;
        for (int bit = MORTON_BITS - 1; bit >= 0; bit--) {
            place = place << 3
                    | ((int) steps.z() >> bit & 1) << 2
                    | ((int) steps.y() >> bit & 1) << 1
                    | ((int) steps.x() >> bit & 1);
        }
        return place;
    }

    public Box bounds() {
        DoubleSummaryStatistics x = along(0);
        DoubleSummaryStatistics y = along(1);
        DoubleSummaryStatistics z = along(2);
        return new Box(new Vec3(x.getMin(), y.getMin(), z.getMin()), new Vec3(x.getMax(), y.getMax(), z.getMax()));
    }

    private DoubleSummaryStatistics along(int axis) {
        return IntStream.range(0, vertexCount())
                .mapToDouble(vertex -> positions[3 * vertex + axis])
                .summaryStatistics();
    }
}
