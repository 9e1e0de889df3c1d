package spindrift.actors.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Primitive shapes for procedural models. Long ones are subdivided, since occlusion is baked at vertices. */
public final class Shapes {
    public static final Vec3 X_AXIS = new Vec3(1, 0, 0);
    public static final Vec3 Z_AXIS = new Vec3(0, 0, 1);

    private static final double STEP_M = 0.45;
    private static final double CREASE_COSINE = 0.75;

    private Shapes() {}

    public static List<Vec3> curve(int steps, DoubleFunction<Vec3> at) {
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> at.apply((double) i / steps))
                .toList();
    }

    public static List<Vec3> line(Vec3 fromM, Vec3 toM) {
        return curve(Math.max(2, Math.min(6, steps(toM.minus(fromM).length()))), share -> fromM.mix(toM, share));
    }

    /** Returns a circle about the z axis. */
    public static List<Vec3> ring(double radiusM, int steps) {
        return curve(
                steps, share -> around(X_AXIS, Vec3.UP, Scalars.TAU * share).times(radiusM));
    }

    /** Returns the direction at an angle from one axis towards another. */
    private static Vec3 around(Vec3 from, Vec3 towards, double angle) {
        return from.times(StrictMath.cos(angle)).plus(towards.times(StrictMath.sin(angle)));
    }

    /** Returns an open tube, whose radius is a function of the fraction of the way along it. */
    public static GridMesh tube(List<Vec3> path, DoubleUnaryOperator radiusM) {
        double widestM = Math.max(radiusM.applyAsDouble(0), radiusM.applyAsDouble(1));
        int sides = sides(Math.max(widestM, radiusM.applyAsDouble(0.5)));
        List<Vec3> ups = new ArrayList<>();
        Vec3 up = perpendicular(tangent(path, 0));
        for (int i = 0; i < path.size(); i++) {
            Vec3 tangent = tangent(path, i);
            up = tangent.cross(up).cross(tangent).normalized();
            ups.add(up);
        }
        return new GridMesh(path.size(), sides + 1, (i, j) -> {
            Vec3 out = around(tangent(path, i).cross(ups.get(i)), ups.get(i), Scalars.TAU * j / sides);
            return path.get(i).plus(out.times(radiusM.applyAsDouble(i / (path.size() - 1.0))));
        });
    }

    /** Returns a bar with bevelled edges and closed ends, whose height is as close to {@code up} as the path allows. */
    public static GridMesh bar(List<Vec3> path, Vec3 up, double widthM, double heightM) {
        double ease = 0.22 * Math.min(widthM, heightM);
        double x = widthM / 2;
        double y = heightM / 2;
        double[] sideways = {x, x, x - ease, ease - x, -x, -x, ease - x, x - ease, x};
        double[] upwards = {ease - y, y - ease, y, y, y - ease, ease - y, -y, -y, ease - y};
        int count = path.size();
        return new GridMesh(count + 4, sideways.length, (i, j) -> {
            int at = Math.max(0, Math.min(count - 1, i - 2));
            Vec3 tangent = tangent(path, at);
            Vec3 side = tangent.cross(up).normalized();
            Vec3 out = side.times(sideways[j]).plus(side.cross(tangent).times(upwards[j]));
            return i == 0 || i == count + 3 ? path.get(at) : path.get(at).plus(out);
        });
    }

    /** Revolves pairs of a radius and a height, from the bottom up, about an axis through the origin. */
    public static GridMesh lathed(Vec3 axis, double... profileM) {
        List<Vec2> given = IntStream.range(0, profileM.length / 2)
                .mapToObj(i -> new Vec2(profileM[2 * i], profileM[2 * i + 1]))
                .toList();
        List<Vec2> profile = new ArrayList<>(List.of(given.get(0)));
        for (int i = 1; i < given.size(); i++) {
            Vec2 run = given.get(i).minus(given.get(i - 1));
            int steps = steps(run.length());
            for (int step = 1; step <= steps; step++) {
                profile.add(given.get(i - 1).plus(run.times((double) step / steps)));
            }
            Vec2 next = given.get(Math.min(i + 1, given.size() - 1)).minus(given.get(i));
            if (run.dot(next) < CREASE_COSINE * run.length() * next.length()) {
                profile.add(given.get(i));
            }
        }
        double widestM = given.stream().mapToDouble(Vec2::x).max().orElseThrow();
        int sides = sides(widestM);
        Vec3 first = perpendicular(axis);
        GridMesh grid = new GridMesh(sides + 1, profile.size(), (i, j) -> {
            Vec3 out = around(first, axis.cross(first), Scalars.TAU * i / sides);
            return out.times(profile.get(j).x()).plus(axis.times(profile.get(j).z()));
        });
        return grid.withUvs((i, j) ->
                new Vec2(Scalars.TAU * widestM * i / sides, grid.uv(i, j).z()));
    }

    /** Returns a bevelled box's faces. With {@code grained}, u runs along each longer side, else horizontally. */
    public static List<GridMesh> box(Vec3 middleM, Vec3 sizeM, boolean grained) {
        double easeM = Math.min(0.012, 0.2 * Math.min(sizeM.x(), Math.min(sizeM.y(), sizeM.z())));
        List<GridMesh> faces = new ArrayList<>();
        for (Vec3 out : List.of(X_AXIS, X_AXIS.times(-1), Vec3.UP, Vec3.UP.times(-1), Z_AXIS, Z_AXIS.times(-1))) {
            Vec3 level = out.y() == 0 ? Vec3.UP.cross(out) : X_AXIS;
            boolean turn = grained && Math.abs(out.cross(level).dot(sizeM)) > Math.abs(level.dot(sizeM));
            Vec3 along = turn ? out.cross(level) : level;
            Vec3 across = out.cross(along);
            double[] us = stations(Math.abs(along.dot(sizeM)) / 2, easeM);
            double[] vs = stations(Math.abs(across.dot(sizeM)) / 2, easeM);
            faces.add(new GridMesh(us.length, vs.length, (i, j) -> {
                boolean rim = i == 0 || j == 0 || i == us.length - 1 || j == vs.length - 1;
                double outM = Math.abs(out.dot(sizeM)) / 2 - (rim ? easeM / 2 : 0);
                return middleM.plus(out.times(outM)).plus(along.times(us[i])).plus(across.times(vs[j]));
            }));
        }
        return faces;
    }

    /** Returns a closed horizontal rectangle with round corners, which runs forward on the starboard side. */
    public static List<Vec3> outline(double halfWidthM, double foreM, double aftM, double cornerM, double heightM) {
        double x = halfWidthM - cornerM;
        List<Vec3> centres = List.of(
                new Vec3(x, heightM, foreM + cornerM),
                new Vec3(-x, heightM, foreM + cornerM),
                new Vec3(-x, heightM, aftM - cornerM),
                new Vec3(x, heightM, aftM - cornerM));
        List<Vec3> points = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            double bearingDeg = 90 - 90 * corner;
            Vec3 centre = centres.get(corner);
            DoubleFunction<Vec3> out = share -> Vec3.ofBearing(bearingDeg - 90 * share, 0);
            points.addAll(curve(5, share -> centre.plus(out.apply(share).times(cornerM))));
            Vec3 from = points.get(points.size() - 1);
            Vec3 run = centres.get((corner + 1) % 4).minus(centre);
            int steps = steps(run.length());
            points.addAll(curve(steps, share -> from.plus(run.times(share))).subList(1, steps));
        }
        points.add(points.get(0));
        return points;
    }

    public static GridMesh wall(List<Vec3> foot, double heightM) {
        int steps = steps(1.5 * heightM);
        return new GridMesh(foot.size(), steps + 1, (i, j) -> foot.get(i).plus(Vec3.UP.times(heightM * j / steps)));
    }

    private static double[] stations(double halfM, double easeM) {
        int steps = steps(2 * halfM);
        double flatM = halfM - easeM;
        return IntStream.rangeClosed(-1, steps + 1)
                .mapToDouble(i -> i < 0 || i > steps ? i * 2 * halfM : flatM * (2.0 * i / steps - 1))
                .map(atM -> Scalars.clamp(atM, easeM / 2 - halfM, halfM - easeM / 2))
                .toArray();
    }

    private static int steps(double lengthM) {
        return Math.max(1, (int) Math.ceil(lengthM / STEP_M));
    }

    private static int sides(double radiusM) {
        return Math.max(5, (int) (37 * Math.sqrt(radiusM)));
    }

    static Vec3 perpendicular(Vec3 axis) {
        return axis.cross(Math.abs(axis.x()) < 0.8 ? X_AXIS : Vec3.UP).normalized();
    }

    private static Vec3 tangent(List<Vec3> path, int index) {
        return GridMesh.span(path::get, index, path.size()).normalized();
    }
}
