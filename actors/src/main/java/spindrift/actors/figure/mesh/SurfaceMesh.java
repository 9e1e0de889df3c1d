package spindrift.actors.figure.mesh;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spindrift.actors.model.Loft;
import spindrift.core.math.Box;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.SurfaceNets;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.mesh.Volume;

/** A smooth surface that is meshed from a distance field, and is then cut and folded. */
record SurfaceMesh(List<ShadedPoint> points, List<Integer> corners) {
    /** The cells along a side of the largest block that is skipped when it is far from the surface. */
    private static final int BLOCK = 8;

    /** How far a field may overstate a distance. */
    private static final double OVERSTATEMENT = 1.7;

    private static final double HEM_SHADE = 0.55;

    /** A vertex. {@code shade} is a factor on its colour. */
    record ShadedPoint(Vec3 atM, Vec3 normal, double shade) {
        ShadedPoint mix(ShadedPoint other, double share) {
            return new ShadedPoint(
                    atM.mix(other.atM, share),
                    normal.mix(other.normal, share).normalized(),
                    Scalars.mix(shade, other.shade, share));
        }
    }

    private record DirectedEdge(int from, int to) {}

    /** Meshes the part of a field's surface that is in a box. */
    static SurfaceMesh of(DistanceField field, Vec3 cornerM, Vec3 oppositeM, double cellM) {
        Box box = new Box(cornerM, cornerM).union(new Box(oppositeM, oppositeM));
        Volume volume = Volume.covering(box, cellM);
        for (int z = 0; z < volume.count(2); z += BLOCK) {
            for (int y = 0; y < volume.count(1); y += BLOCK) {
                for (int x = 0; x < volume.count(0); x += BLOCK) {
                    sample(field, volume, x, y, z, BLOCK);
                }
            }
        }
        TriangleMesh mesh = SurfaceNets.mesh(volume);
        return new SurfaceMesh(
                IntStream.range(0, mesh.vertexCount())
                        .mapToObj(vertex -> projected(field, mesh.position(vertex), cellM))
                        .toList(),
                Ints.asList(mesh.indices()));
    }

    /** Fills a block of samples. One that the surface does not come near gets the value at its centre. */
    private static void sample(DistanceField field, Volume volume, int x, int y, int z, int side) {
        double half = (side - 1) / 2.0;
        double distanceM = field.at(
                new Vec3(x + half, y + half, z + half).times(volume.cellM()).plus(volume.originM()));
        if (side > 1 && Math.abs(distanceM) < OVERSTATEMENT * (1.74 * half + 1) * volume.cellM()) {
            int step = side / 2;
            for (int part = 0; part < 8; part++) {
                sample(
                        field,
                        volume,
                        x + step * (part & 1),
                        y + step * ((part >> 1) & 1),
                        z + step * (part >> 2),
                        step);
            }
            return;
        }
        for (int slice = z; slice < Math.min(z + side, volume.count(2)); slice++) {
            for (int row = y; row < Math.min(y + side, volume.count(1)); row++) {
                for (int column = x; column < Math.min(x + side, volume.count(0)); column++) {
                    volume.values()[column + row * volume.stride(1) + slice * volume.stride(2)] = (float) -distanceM;
                }
            }
        }
    }

    /** Moves a point onto the surface by one step of Newton's method, from four samples on a tetrahedron. */
    private static ShadedPoint projected(DistanceField field, Vec3 pointM, double cellM) {
        double stepM = 0.3 * cellM;
        Vec3 slope = new Vec3(0, 1e-9, 0);
        double distanceM = 0;
        for (int corner = 0; corner < 4; corner++) {
            double x = 2 * (corner & 1) - 1;
            double y = (corner & 2) - 1;
            Vec3 direction = new Vec3(x, y, x * y);
            double valueM = field.at(pointM.plus(direction.times(stepM)));
            slope = slope.plus(direction.times(valueM / (4 * stepM)));
            distanceM += valueM / 4;
        }
        Vec3 normal = slope.normalized();
        double moveM = Scalars.clamp(distanceM / slope.length(), -stepM, stepM);
        return new ShadedPoint(pointM.minus(normal.times(moveM)), normal, 1);
    }

    /** Returns the part that is inside a region, with triangles cut exactly at its edge. */
    SurfaceMesh within(DistanceField region) {
        double[] values =
                points.stream().mapToDouble(point -> region.at(point.atM)).toArray();
        List<ShadedPoint> kept = new ArrayList<>();
        List<Integer> triangles = new ArrayList<>();
        Map<DirectedEdge, Integer> numbers = new HashMap<>();
        Function<DirectedEdge, Integer> add = edge -> {
            double share = edge.from == edge.to ? 0 : values[edge.from] / (values[edge.from] - values[edge.to]);
            kept.add(points.get(edge.from).mix(points.get(edge.to), share));
            return kept.size() - 1;
        };
        int[] polygon = new int[4];
        for (int first = 0; first < corners.size(); first += 3) {
            int count = 0;
            for (int corner = 0; corner < 3; corner++) {
                int from = corners.get(first + corner);
                int to = corners.get(first + (corner + 1) % 3);
                if (values[from] < 0) {
                    polygon[count++] = numbers.computeIfAbsent(new DirectedEdge(from, from), add);
                }
                if ((values[from] < 0) != (values[to] < 0)) {
                    polygon[count++] =
                            numbers.computeIfAbsent(new DirectedEdge(Math.min(from, to), Math.max(from, to)), add);
                }
            }
            for (int corner = 2; corner < count; corner++) {
                Collections.addAll(triangles, polygon[0], polygon[corner - 1], polygon[corner]);
            }
        }
        return new SurfaceMesh(kept, triangles);
    }

    /** Returns it with every open edge turned inwards, which gives cloth a thickness. */
    SurfaceMesh hemmed(double depthMm) {
        Set<DirectedEdge> open = new LinkedHashSet<>();
        for (int corner = 0; corner < corners.size(); corner++) {
            int from = corners.get(corner);
            int to = corners.get(corner % 3 == 2 ? corner - 2 : corner + 1);
            if (!open.remove(new DirectedEdge(to, from))) {
                open.add(new DirectedEdge(from, to));
            }
        }
        List<ShadedPoint> all = new ArrayList<>(points);
        List<Integer> triangles = new ArrayList<>(corners);
        Map<Integer, Integer> inner = new HashMap<>();
        Function<Integer, Integer> add = vertex -> {
            ShadedPoint point = points.get(vertex);
            all.add(new ShadedPoint(
                    point.atM.minus(point.normal.times(depthMm / 1000)), point.normal, HEM_SHADE * point.shade));
            return all.size() - 1;
        };
        for (DirectedEdge edge : open) {
            int from = inner.computeIfAbsent(edge.from, add);
            int to = inner.computeIfAbsent(edge.to, add);
            Collections.addAll(triangles, edge.to, edge.from, from, edge.to, from, to);
        }
        return new SurfaceMesh(all, triangles);
    }

    /** Returns it raised along its normals. Ridges are paler and hollows darker, by {@code shadePerM} of height. */
    SurfaceMesh displaced(ToDoubleFunction<Vec3> heightM, double cellM, double shadePerM) {
        double stepM = 0.4 * cellM;
        return mapped(point -> {
            Vec3 first = point.normal.cross(new Vec3(0.31, 0.9, 0.29)).normalized();
            Vec3 second = point.normal.cross(first);
            double here =
                    heightM.applyAsDouble(point.atM.minus(first.plus(second).times(stepM / 2)));
            double along =
                    heightM.applyAsDouble(point.atM.plus(first.minus(second).times(stepM / 2)));
            double across =
                    heightM.applyAsDouble(point.atM.plus(second.minus(first).times(stepM / 2)));
            Vec3 slope = first.times(along - here).plus(second.times(across - here));
            double meanM = (along + across) / 2;
            return new ShadedPoint(
                    point.atM.plus(point.normal.times(meanM)),
                    point.normal.minus(slope.times(1 / stepM)).normalized(),
                    point.shade * Scalars.clamp(1 + shadePerM * meanM, 0.5, 1.4));
        });
    }

    SurfaceMesh raised(double byMm) {
        return mapped(
                point -> new ShadedPoint(point.atM.plus(point.normal.times(byMm / 1000)), point.normal, point.shade));
    }

    /** Returns it moved from the origin to a frame. */
    SurfaceMesh placed(Pose frame) {
        return mapped(point ->
                new ShadedPoint(frame.pointToWorld(point.atM), frame.directionToWorld(point.normal), point.shade));
    }

    SurfaceMesh mirrored() {
        SurfaceMesh image =
                mapped(point -> new ShadedPoint(Loft.mirrored(point.atM), Loft.mirrored(point.normal), point.shade));
        return new SurfaceMesh(image.points, Lists.reverse(corners));
    }

    private SurfaceMesh mapped(UnaryOperator<ShadedPoint> change) {
        return new SurfaceMesh(points.stream().map(change).toList(), corners);
    }
}
