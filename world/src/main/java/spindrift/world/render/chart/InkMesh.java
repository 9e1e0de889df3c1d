package spindrift.world.render.chart;

import com.google.common.primitives.Floats;
import com.google.common.primitives.ImmutableIntArray;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;

/** Collects lines, fills and letters as triangles for chart_ink.vert, which are painted in the order that they came. */
final class InkMesh {
    /** The kinds of triangle, as chart_ink.frag numbers them. */
    private enum InkKind {
        STROKE,
        FILL_EDGE,
        TEXT
    }

    private static final int ATTRIBUTES = 4;

    /** The longest mitre, in half widths. */
    private static final double MAX_MITRE = 2;

    private static final Vec2 ALONG = new Vec2(1, 0);
    private static final Vec2 ACROSS = new Vec2(0, 1);

    private final float[][] attributes = new float[ATTRIBUTES][1024];
    private final ImmutableIntArray.Builder indices = ImmutableIntArray.builder();
    private int vertices;

    /** Adds a straight line with round ends. */
    void segment(Vec2 from, Vec2 to, Pen pen) {
        double half = from.distanceTo(to) / 2;
        Vec2 along = half == 0 ? ALONG : to.minus(from).times(0.5 / half);
        Vec2 middle = from.plus(to).times(0.5);
        double reach = (pen.width() + pen.feather()) / 2;
        for (int corner = 0; corner < 4; corner++) {
            Vec2 side = new Vec2(corner < 2 ? -1 : 1, corner % 2 == 0 ? -1 : 1);
            Vec2 local = new Vec2(side.x() * (half + reach), side.z() * reach);
            Vec2 place =
                    middle.plus(along.times(local.x())).plus(along.turnedLeft().times(local.z()));
            Vec2 outwards = along.times(side.x()).plus(along.turnedLeft().times(side.z()));
            vertex(place, outwards, local, side, half, pen, InkKind.STROKE);
        }
        joinLastPairs();
    }

    void dot(Vec2 place, Pen pen) {
        segment(place, place, pen);
    }

    /** Adds a line through some points. It is a loop if it ends at its start. */
    void line(List<Vec2> points, Pen pen) {
        line(points, pen, index -> 1);
    }

    /** Adds a line whose width at each point is the pen's times a factor. */
    void line(List<Vec2> points, Pen pen, IntToDoubleFunction swell) {
        strip(points, pen, swell, InkKind.STROKE);
    }

    /** Adds a line that swells in its middle and comes to a point at each end, as a graver's cut does. */
    void cut(List<Vec2> points, Pen pen) {
        line(points, pen, index -> Math.sin(Math.PI * (index + 0.2) / (points.size() - 0.6)));
    }

    /** Adds the straight sides of a polygon. */
    void outline(List<Vec2> corners, Pen pen) {
        for (int index = 0; index < corners.size(); index++) {
            segment(corners.get(index), corners.get((index + 1) % corners.size()), pen);
        }
    }

    /** Fills a polygon, all of which can be seen from the mean of its corners. */
    void fill(List<Vec2> corners, Pen pen) {
        Vec2 middle = corners.stream().reduce(Vec2.ZERO, Vec2::plus).times(1.0 / corners.size());
        int first = vertices;
        vertex(middle, Vec2.ZERO, Vec2.ZERO, Vec2.ZERO, 0, pen, InkKind.FILL_EDGE);
        for (int index = 0; index < corners.size(); index++) {
            vertex(corners.get(index), Vec2.ZERO, Vec2.ZERO, Vec2.ZERO, 0, pen, InkKind.FILL_EDGE);
            indices.add(first).add(first + 1 + index).add(first + 1 + (index + 1) % corners.size());
        }
        for (int index = 0; index < corners.size(); index++) {
            List<Vec2> side = List.of(corners.get(index), corners.get((index + 1) % corners.size()));
            strip(side, pen.wide(0), point -> 1, InkKind.FILL_EDGE);
        }
    }

    /** Fills a polygon, and outlines it. */
    void shape(List<Vec2> corners, Pen inside, Pen edge) {
        fill(corners, inside);
        outline(corners, edge);
    }

    /** Adds a part of the text atlas, between corners that run clockwise from its top left. */
    void image(List<Vec2> corners, Rectangle texels, Pen pen) {
        for (int corner : new int[] {0, 3, 1, 2}) {
            vertex(corners.get(corner), Vec2.ZERO, texels.corners().get(corner), Vec2.ZERO, 0, pen, InkKind.TEXT);
        }
        joinLastPairs();
    }

    private void strip(List<Vec2> points, Pen pen, IntToDoubleFunction swell, InkKind kind) {
        int last = points.size() - 1;
        boolean loop = last > 2 && points.get(0).distanceTo(points.get(last)) < 1e-6;
        for (int index = 0; index <= last && last > 0; index++) {
            Vec2 point = points.get(index);
            Vec2 before = unit(point.minus(points.get(index > 0 ? index - 1 : (loop ? last - 1 : 0))));
            Vec2 after = unit(
                    points.get(index < last ? index + 1 : (loop ? 1 : last)).minus(point));
            Vec2 tangent = unit(before.plus(after));
            double cosine = Math.max(tangent.dot(before), tangent.dot(after));
            Vec2 mitre = tangent.turnedLeft().times(1 / Math.max(cosine, 1 / MAX_MITRE));
            Pen here = pen.wide(pen.width() * swell.applyAsDouble(index));
            double reach = (here.width() + here.feather()) / 2;
            for (int side = -1; side <= 1; side += 2) {
                Vec2 outwards = mitre.times(side);
                vertex(
                        point.plus(outwards.times(reach)),
                        outwards,
                        ACROSS.times(side * reach),
                        ACROSS.times(side),
                        0,
                        here,
                        kind);
            }
            if (index > 0) {
                joinLastPairs();
            }
        }
    }

    /** Returns a vector's direction, or zero for a vector of no length. */
    static Vec2 unit(Vec2 vector) {
        return vector.length() < 1e-9 ? Vec2.ZERO : vector.times(1 / vector.length());
    }

    private void joinLastPairs() {
        int first = vertices - 4;
        indices.add(first)
                .add(first + 1)
                .add(first + 2)
                .add(first + 1)
                .add(first + 3)
                .add(first + 2);
    }

    /** Adds a vertex. The shader moves it {@code outwards} by about a pixel, and its local coordinates to match. */
    private void vertex(
            Vec2 place, Vec2 outwards, Vec2 local, Vec2 localOutwards, double halfLength, Pen pen, InkKind kind) {
        put(0, place.x(), place.z(), outwards.x(), outwards.z());
        put(1, local.x(), local.z(), localOutwards.x(), localOutwards.z());
        put(
                2,
                halfLength,
                pen.width() / 2,
                pen.feather(),
                kind == InkKind.STROKE ? 0 : (kind == InkKind.FILL_EDGE ? 1 : 2));
        put(3, pen.colour().r(), pen.colour().g(), pen.colour().b(), pen.opacity());
        vertices++;
    }

    private void put(int attribute, double x, double y, double z, double w) {
        int next = 4 * vertices;
        float[] values = Floats.ensureCapacity(attributes[attribute], next + 4, next);
        attributes[attribute] = values;
        values[next] = (float) x;
        values[next + 1] = (float) y;
        values[next + 2] = (float) z;
        values[next + 3] = (float) w;
    }

    Mesh upload(GlScope scope) {
        Mesh mesh = new Mesh(scope, indices.build().toArray());
        for (int attribute = 0; attribute < ATTRIBUTES; attribute++) {
            mesh.floats(attribute, 4, GpuBuffer.of(scope, Arrays.copyOf(attributes[attribute], 4 * vertices)));
        }
        return mesh;
    }
}
