package spindrift.terrain.query;

import java.util.Arrays;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.ground.Ground;

/** A grid index for vertical ray casts against a terrain mesh. Unlike a heightfield, it handles arches. */
final class MeshHeightIndex {
    private static final double CELL_M = 4;

    /** Triangles that reach below this height only close the mesh from beneath, and are ignored. */
    private static final double UNDERSIDE_M = 1.5 * Ground.FLOOR_M;

    /** A tolerance that puts a point on an edge in both of its triangles, and so never in neither. */
    private static final double EDGE_TOLERANCE = 1e-9;

    private final float[] positions;
    private final int[] indices;
    private final double halfExtentM;
    private final int side;

    /** Where each cell's triangles start in {@link #members}. */
    private final int[] starts;

    private final int[] members;

    /** Indexes a mesh that lies within {@code halfExtentM} of its origin along x and z. */
    MeshHeightIndex(TriangleMesh mesh, double halfExtentM) {
        positions = mesh.positions();
        indices = mesh.indices();
        this.halfExtentM = halfExtentM;
        side = (int) Math.ceil(2 * halfExtentM / CELL_M);
        starts = new int[side * side + 1];
        forEachMember((cell, triangle) -> starts[cell]++);
        Arrays.parallelPrefix(starts, Integer::sum);
        members = new int[starts[side * side]];
        forEachMember((cell, triangle) -> members[--starts[cell]] = triangle);
    }

    private interface Membership {
        void accept(int cell, int triangle);
    }

    private void forEachMember(Membership action) {
        for (int triangle = 0; triangle < indices.length; triangle += 3) {
            if (min(triangle, 1) > UNDERSIDE_M) {
                for (int row = cellOf(min(triangle, 2)); row <= cellOf(max(triangle, 2)); row++) {
                    for (int column = cellOf(min(triangle, 0)); column <= cellOf(max(triangle, 0)); column++) {
                        action.accept(row * side + column, triangle);
                    }
                }
            }
        }
    }

    /** Returns the height of the surface below a point or, inside the rock, of the surface above it. */
    double heightM(Vec3 pointM) {
        double floorM = Ground.FLOOR_M;
        double aboveM = Double.POSITIVE_INFINITY;
        boolean buried = false;
        int cell = cellOf(pointM.z()) * side + cellOf(pointM.x());
        for (int member = starts[cell]; member < starts[cell + 1]; member++) {
            int triangle = members[member];
            double first = areaFacing(triangle + 1, triangle + 2, pointM);
            double second = areaFacing(triangle + 2, triangle, pointM);
            double third = areaFacing(triangle, triangle + 1, pointM);
            double whole = first + second + third;
            if (whole != 0 && Math.min(first / whole, Math.min(second / whole, third / whole)) >= -EDGE_TOLERANCE) {
                double heightM =
                        (first * at(triangle, 1) + second * at(triangle + 1, 1) + third * at(triangle + 2, 1)) / whole;
                if (heightM <= pointM.y()) {
                    floorM = Math.max(floorM, heightM);
                } else if (heightM < aboveM) {
                    aboveM = heightM;
                    buried = whole > 0;
                }
            }
        }
        return buried ? aboveM : floorM;
    }

    /** Returns twice the signed area of an edge and a point in plan: positive inside a triangle that faces up. */
    private double areaFacing(int from, int to, Vec3 pointM) {
        return (at(from, 2) - pointM.z()) * (at(to, 0) - pointM.x())
                - (at(from, 0) - pointM.x()) * (at(to, 2) - pointM.z());
    }

    private double at(int corner, int axis) {
        return positions[3 * indices[corner] + axis];
    }

    private double min(int triangle, int axis) {
        return Math.min(at(triangle, axis), Math.min(at(triangle + 1, axis), at(triangle + 2, axis)));
    }

    private double max(int triangle, int axis) {
        return Math.max(at(triangle, axis), Math.max(at(triangle + 1, axis), at(triangle + 2, axis)));
    }

    private int cellOf(double coordinateM) {
        return (int) Scalars.clamp((coordinateM + halfExtentM) / CELL_M, 0, side - 1);
    }
}
