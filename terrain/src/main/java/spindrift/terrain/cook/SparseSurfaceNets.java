package spindrift.terrain.cook;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.TriangleMesh;

/** Meshes {@link SparseVoxels} with surface nets, leaving the rim open. A dense volume would be far too large. */
final class SparseSurfaceNets {
    private static final int CORNERS = 8;

    /** Positions are quantised to this step, so that they can be stored as integers. */
    static final double STEP_M = 1.0 / 128;

    /** The vertex indices of one vertical column of cells. */
    @SuppressWarnings("ArrayRecordComponent")
    private record CellColumn(int firstLevel, int[] vertices) {
        int at(int level) {
            return vertices[level - firstLevel];
        }
    }

    private final SparseVoxels voxels;
    private final IntStream.Builder steps = IntStream.builder();
    private final IntStream.Builder indices = IntStream.builder();
    private final float[] corners = new float[CORNERS];
    private final Map<Integer, CellColumn> columns = new HashMap<>();
    private int vertexCount;

    private SparseSurfaceNets(SparseVoxels voxels) {
        this.voxels = voxels;
    }

    static TriangleMesh mesh(SparseVoxels voxels) {
        SparseSurfaceNets nets = new SparseSurfaceNets(voxels);
        int side = voxels.side;
        for (int column = 0; column < side * (side - 1); column++) {
            nets.columns.remove(column - side - 2);
            int[] four = {column, column + 1, column + side, column + side + 1};
            if (column % side < side - 1 && Arrays.stream(four).allMatch(voxels::has)) {
                nets.visit(four);
            }
        }
        return new TriangleMesh(
                dequantise(nets.steps.build().toArray()), nets.indices.build().toArray());
    }

    static int quantise(double metres) {
        return (int) Math.round(metres / STEP_M);
    }

    static float[] dequantise(int[] steps) {
        float[] metres = new float[steps.length];
        for (int i = 0; i < metres.length; i++) {
            metres[i] = (float) (steps[i] * STEP_M);
        }
        return metres;
    }

    private void visit(int[] four) {
        int first = Arrays.stream(four).map(voxels::firstLevel).min().orElseThrow() - 1;
        int end = Arrays.stream(four).map(voxels::endLevel).max().orElseThrow();
        CellColumn cells = new CellColumn(first, new int[end - first]);
        columns.put(four[0], cells);
        for (int level = first; level < end; level++) {
            int inside = 0;
            for (int corner = 0; corner < CORNERS; corner++) {
                corners[corner] = voxels.at(four[corner & 3], level + (corner >> 2));
                inside |= corners[corner] < 0 ? 1 << corner : 0;
            }
            if (inside != 0 && inside != 0xFF) {
                cells.vertices[level - first] = addVertex(four[0], level);
                join(four[0], level, inside);
            }
        }
    }

    /** Adds a vertex at the mean of the cell's edge crossings. A corner's bits are x, z and y. */
    private int addVertex(int column, int level) {
        double[] sum = new double[3];
        int crossings = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                float from = corners[corner];
                float to = corners[corner | 1 << axis];
                if ((from < 0) != (to < 0)) {
                    sum[0] += corner & 1;
                    sum[1] += (corner >> 1) & 1;
                    sum[2] += corner >> 2;
                    sum[axis] += from / (from - to);
                    crossings++;
                }
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            sum[axis] = Scalars.clamp(sum[axis] / crossings * voxels.cellM, STEP_M, voxels.cellM - STEP_M);
        }
        Vec2 place = voxels.positionOf(column).plus(new Vec2(sum[0], sum[1]));
        double heightM = level * voxels.cellM + sum[2];
        DoubleStream.of(place.x(), heightM, place.z()).forEach(metres -> steps.add(quantise(metres)));
        return vertexCount++;
    }

    /** Adds a quad around each of the three edges from the cell's first corner that cross the surface. */
    private void join(int column, int level, int inside) {
        CellColumn own = Objects.requireNonNull(columns.get(column));
        CellColumn west = columns.get(column - 1);
        CellColumn north = columns.get(column - voxels.side);
        CellColumn northWest = columns.get(column - voxels.side - 1);
        boolean solid = (inside & 1) != 0;
        if (north != null && solid != ((inside & 2) != 0)) {
            quad(solid, own.at(level), own.at(level - 1), north.at(level - 1), north.at(level));
        }
        if (west != null && solid != ((inside & 4) != 0)) {
            quad(solid, own.at(level), west.at(level), west.at(level - 1), own.at(level - 1));
        }
        if (west != null && north != null && northWest != null && solid != ((inside & 16) != 0)) {
            quad(solid, own.at(level), north.at(level), northWest.at(level), west.at(level));
        }
    }

    private void quad(boolean forwards, int first, int second, int third, int fourth) {
        indices.add(first).add(forwards ? second : fourth).add(third);
        indices.add(first).add(third).add(forwards ? fourth : second);
    }
}
