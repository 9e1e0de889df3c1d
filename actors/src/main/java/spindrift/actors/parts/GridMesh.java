package spindrift.actors.parts;

import java.util.function.IntFunction;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** A grid of vertices, whose normals point along {@code columns × rows}. A repeated line makes a crease. */
public final class GridMesh {
    private static final double SAME_M = 1e-7;

    /** A function of two surface parameters, each from 0 to 1. */
    public interface Surface<T> {
        T at(double along, double across);
    }

    /** A function of a grid node. */
    public interface Nodes<T> {
        T at(int column, int row);
    }

    private final int columns;
    private final int rows;
    private final Vec3[][] points;
    private final Vec2[][] uvs;
    private final Nodes<Boolean> cells;

    /** Creates a grid whose texture coordinates are metres along its lines. */
    public GridMesh(int columns, int rows, Nodes<Vec3> nodes) {
        this(columns, rows, nodes, (column, row) -> true);
    }

    private GridMesh(int columns, int rows, Nodes<Vec3> nodes, Nodes<Boolean> cells) {
        this.cells = cells;
        this.columns = columns;
        this.rows = rows;
        points = new Vec3[columns][rows];
        uvs = new Vec2[columns][rows];
        for (int i = 0; i < columns; i++) {
            for (int j = 0; j < rows; j++) {
                Vec3 point = nodes.at(i, j);
                double u = i == 0 ? 0 : uvs[i - 1][j].x() + distance(point, points[i - 1][j]);
                double v = j == 0 ? 0 : uvs[i][j - 1].z() + distance(point, points[i][j - 1]);
                points[i][j] = point;
                uvs[i][j] = new Vec2(u, v);
            }
        }
    }

    /** Samples a surface at a number of steps {@code along} and {@code across} it. */
    public static GridMesh of(int along, int across, Surface<Vec3> surface) {
        return new GridMesh(along + 1, across + 1, (i, j) -> surface.at((double) i / along, (double) j / across));
    }

    public GridMesh withUvs(Nodes<Vec2> mapping) {
        return copy(mapping, cells);
    }

    /** Returns a copy with only some of its cells, each named by its first node. Normals are those of the whole. */
    public GridMesh withCells(Nodes<Boolean> kept) {
        return copy(this::uv, kept);
    }

    boolean hasCell(int column, int row) {
        return cells.at(column, row);
    }

    private GridMesh copy(Nodes<Vec2> mapping, Nodes<Boolean> kept) {
        GridMesh copy = new GridMesh(columns, rows, this::point, kept);
        for (int i = 0; i < columns; i++) {
            for (int j = 0; j < rows; j++) {
                copy.uvs[i][j] = mapping.at(i, j);
            }
        }
        return copy;
    }

    /** Returns a copy whose texture coordinates span the unit square. */
    public GridMesh withUnitUvs() {
        return withUvs((i, j) -> new Vec2(i / (columns - 1.0), j / (rows - 1.0)));
    }

    /** Returns a copy with a texture projected from above, with u running fore and aft. */
    public GridMesh withTopDownUvs() {
        return withUvs((i, j) -> new Vec2(points[i][j].z(), points[i][j].x()));
    }

    public GridMesh flipped() {
        return new GridMesh(columns, rows, (i, j) -> points[i][rows - 1 - j], (i, j) -> cells.at(i, rows - 2 - j))
                .withUvs((i, j) -> uvs[i][rows - 1 - j]);
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public Vec3 point(int column, int row) {
        return points[column][row];
    }

    public Vec2 uv(int column, int row) {
        return uvs[column][row];
    }

    /** Returns a node's normal. Where the grid collapses to a point, it uses the neighbouring line. */
    public Vec3 normal(int column, int row) {
        int innerColumn = column + (column == 0 ? 1 : -1);
        int innerRow = row + (row == 0 ? 1 : -1);
        Vec3 along = span(i -> points[i][row], column, columns);
        Vec3 across = span(j -> points[column][j], row, rows);
        Vec3 normal = (along.length() > SAME_M ? along : span(i -> points[i][innerRow], column, columns))
                .cross(across.length() > SAME_M ? across : span(j -> points[innerColumn][j], row, rows));
        return normal.length() > SAME_M * SAME_M ? normal.normalized() : Vec3.UP;
    }

    private static double distance(Vec3 from, Vec3 to) {
        return from.minus(to).length();
    }

    /** Returns the central difference at a point of a line, which wraps round if the line is closed. */
    public static Vec3 span(IntFunction<Vec3> line, int index, int count) {
        int last = count - 1;
        boolean seam = (index == 0 || index == last) && count > 2 && distance(line.apply(0), line.apply(last)) < SAME_M;
        return seam
                ? line.apply(1).minus(line.apply(last - 1))
                : line.apply(Math.min(index + 1, last)).minus(line.apply(Math.max(index - 1, 0)));
    }
}
