package spindrift.actors.model;

import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds a submesh from surfaces over the unit square. On a tube, u runs astern and v from the top to starboard. */
public final class Loft {
    private static final double NORMAL_STEP = 1e-3;

    /** A parametric surface. Its normal is the derivative in u crossed with the derivative in v. */
    public interface Shape {
        Vec3 at(double u, double v);
    }

    /** A vertex's attributes other than its position and normal. */
    public record VertexData(Rgb colour, double sky, double joint, Vec2 uv) {
        public VertexData(Rgb colour, double joint) {
            this(colour, 1, joint, Vec2.ZERO);
        }
    }

    /** Gives the attributes at each point of a surface. */
    public interface VertexFunction {
        VertexData at(double u, double v);
    }

    private final SubmeshBuilder builder;

    public Loft(Material material) {
        builder = new SubmeshBuilder(material);
    }

    public void add(int rows, int columns, Shape shape, VertexFunction attributes) {
        int first = 0;
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                double u = (double) row / rows;
                double v = (double) column / columns;
                VertexData paint = attributes.at(u, v);
                int vertex = builder.vertex(
                        shape.at(u, v), normal(shape, u, v), paint.uv(), paint.colour(), paint.sky(), paint.joint());
                first = row == 0 && column == 0 ? vertex : first;
            }
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int corner = first + row * (columns + 1) + column;
                builder.quad(corner, corner + columns + 1, corner + columns + 2, corner + 1);
            }
        }
    }

    /** Adds the mirror image of a surface, on the other side of the body. */
    public void addMirrored(int rows, int columns, Shape shape, VertexFunction attributes) {
        add(rows, columns, (u, v) -> mirrored(shape.at(u, 1 - v)), (u, v) -> attributes.at(u, 1 - v));
    }

    public void addPair(int rows, int columns, Shape shape, VertexFunction attributes) {
        add(rows, columns, shape, attributes);
        addMirrored(rows, columns, shape, attributes);
    }

    public Submesh build() {
        return builder.build();
    }

    /** Returns attributes that are the same all over a surface. */
    public static VertexFunction uniform(Rgb colour, double joint) {
        return (u, v) -> new VertexData(colour, joint);
    }

    public static Vec3 mirrored(Vec3 point) {
        return new Vec3(-point.x(), point.y(), point.z());
    }

    /** Returns 1 on a tube's back, and -1 on its belly. */
    public static double upness(double v) {
        return StrictMath.cos(Scalars.TAU * v);
    }

    /** Returns a point of an upright ellipse. */
    public static Vec3 ring(double v, double halfWidthM, double bottomM, double topM, double zM) {
        return new Vec3(
                halfWidthM * StrictMath.sin(Scalars.TAU * v), Scalars.mix(bottomM, topM, (1 + upness(v)) / 2), zM);
    }

    public static Shape ball(Vec3 middleM, Vec3 radiiM) {
        return (u, v) -> {
            double girth = StrictMath.sin(Math.PI * u);
            double zM = -radiiM.z() * StrictMath.cos(Math.PI * u);
            return middleM.plus(ring(v, radiiM.x() * girth, -radiiM.y() * girth, radiiM.y() * girth, zM));
        };
    }

    /** Returns a spike that curves towards {@code bendM} on its way to the tip. The points must not be in line. */
    public static Shape horn(Vec3 rootM, Vec3 bendM, Vec3 tipM, double radiusM) {
        Vec3 side = bendM.minus(rootM).cross(tipM.minus(rootM)).normalized();
        return (u, v) -> {
            Vec3 from = rootM.mix(bendM, u);
            Vec3 to = bendM.mix(tipM, u);
            Vec3 up = to.minus(from).normalized().cross(side);
            Vec3 out = side.times(StrictMath.sin(Scalars.TAU * v)).plus(up.times(upness(v)));
            return from.mix(to, u).plus(out.times(radiusM * StrictMath.pow(1 - u, 0.75)));
        };
    }

    /** Returns the normal, taken just inside the square because a tube's end is a single point. */
    private static Vec3 normal(Shape shape, double u, double v) {
        double row = Scalars.clamp(u, 2 * NORMAL_STEP, 1 - 2 * NORMAL_STEP);
        double column = Scalars.clamp(v, 2 * NORMAL_STEP, 1 - 2 * NORMAL_STEP);
        Vec3 normal = shape.at(row + NORMAL_STEP, column)
                .minus(shape.at(row - NORMAL_STEP, column))
                .cross(shape.at(row, column + NORMAL_STEP).minus(shape.at(row, column - NORMAL_STEP)));
        return normal.length() > 0 ? normal.normalized() : Vec3.UP;
    }
}
