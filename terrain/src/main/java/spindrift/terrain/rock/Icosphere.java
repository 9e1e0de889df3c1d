package spindrift.terrain.rock;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/** A unit sphere of nearly equal triangles. */
final class Icosphere {
    private static final int[] FACES = {
        0, 11, 5, 0, 5, 1, 0, 1, 7, 0, 7, 10, 0, 10, 11, 1, 5, 9, 5, 11, 4, 11, 10, 2, 10, 7, 6, 7, 1, 8, 3, 9, 4, 3, 4,
        2, 3, 2, 6, 3, 6, 8, 3, 8, 9, 4, 9, 5, 2, 4, 11, 6, 2, 10, 8, 6, 7, 9, 8, 1
    };

    private final List<Vec3> points = new ArrayList<>();
    private final Map<Long, Integer> midpoints = new HashMap<>();
    private int[] indices = FACES;

    /** Subdivides an icosahedron's triangles into four, {@code splits} times. */
    Icosphere(int splits) {
        double golden = (1 + Math.sqrt(5)) / 2;
        for (int corner = 0; corner < 12; corner++) {
            double near = corner % 2 == 0 ? -1 : 1;
            double far = corner % 4 < 2 ? golden : -golden;
            Vec3 point =
                    corner < 4 ? new Vec3(near, far, 0) : corner < 8 ? new Vec3(0, near, far) : new Vec3(far, 0, near);
            points.add(point.normalized());
        }
        for (int split = 0; split < splits; split++) {
            split();
        }
    }

    /** Returns the mesh with each unit vector mapped to a point. */
    TriangleMesh displaced(UnaryOperator<Vec3> surface) {
        return TriangleMesh.of(points.stream().map(surface).toList(), indices);
    }

    private void split() {
        IntStream.Builder finer = IntStream.builder();
        for (int first = 0; first < indices.length; first += 3) {
            int[] midpoint = new int[3];
            for (int side = 0; side < 3; side++) {
                midpoint[side] = midpointOf(indices[first + side], indices[first + (side + 1) % 3]);
                finer.add(midpoint[side]);
            }
            for (int corner = 0; corner < 3; corner++) {
                finer.add(indices[first + corner]).add(midpoint[corner]).add(midpoint[(corner + 2) % 3]);
            }
        }
        indices = finer.build().toArray();
    }

    private int midpointOf(int from, int to) {
        return midpoints.computeIfAbsent(((long) Math.min(from, to) << Integer.SIZE) + Math.max(from, to), edge -> {
            points.add(points.get(from).plus(points.get(to)).normalized());
            return points.size() - 1;
        });
    }
}
