package spindrift.actors.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.SubmeshBuilder;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.noise.Hash;

/** Collects a model's grids and builds one submesh for each finish, with baked occlusion and grime. */
public final class ModelBuilder {
    private static final double LEAST_SKY = 0.12;
    private static final Rgb GRIME = new Rgb(0.6, 0.55, 0.48);
    private static final double LEAST_AREA_M2 = 1e-10;

    private record Vertex(Paint paint, Vec2 uv, double joint) {}

    private final List<Vec3> points = new ArrayList<>();
    private final List<Vec3> normals = new ArrayList<>();
    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder corners = IntStream.builder();
    private final Map<Finish, SubmeshBuilder> builders = new LinkedHashMap<>();

    public PartBuilder parts() {
        return new PartBuilder(this, Paint.WHITE, List.of(Joint.IDENTITY), (pointM, mirrored) -> 0, List.of());
    }

    /** Adds a grid. {@code joint} gives the joint for a fraction of the way along it. */
    public void add(GridMesh grid, Paint paint, Joint transform, DoubleUnaryOperator joint) {
        add(grid, paint, transform, (share, pointM) -> joint.applyAsDouble(share), List.of());
    }

    /** Adds a grid, less some cutouts. {@code joint} takes a vertex's fraction of the way along it, and its position. */
    void add(
            GridMesh grid, Paint paint, Joint transform, ToDoubleBiFunction<Double, Vec3> joint, List<Cutout> cutouts) {
        int first = points.size();
        int rows = grid.rows();
        boolean mirrored = transform.mirrors();
        // Each grid has its own offset into a tiled texture, so that no two boards match.
        Vec2 shift = new Vec2(Hash.unit(Hash.of(1, first)), Hash.unit(Hash.of(2, first)));
        Optional<Vec2> tileM = paint.finish().tileM();
        for (int i = 0; i < grid.columns(); i++) {
            for (int j = 0; j < rows; j++) {
                Vec2 given = grid.uv(i, j);
                Vec2 uv = tileM.map(tile -> new Vec2(given.x() / tile.x(), given.z() / tile.z()).plus(shift))
                        .orElse(given);
                Vec3 pointM = transform.transformPoint(grid.point(i, j));
                points.add(pointM);
                normals.add(transform.transformDirection(grid.normal(i, j)).normalized());
                vertices.add(new Vertex(paint, uv, joint.applyAsDouble(i / (grid.columns() - 1.0), pointM)));
            }
        }
        for (int i = 1; i < grid.columns(); i++) {
            for (int j = 1; j < rows; j++) {
                int here = first + i * rows + j;
                if (grid.hasCell(i - 1, j - 1)) {
                    triangle(here - rows - 1, here - 1, here, mirrored, cutouts);
                    triangle(here - rows - 1, here, here - rows, mirrored, cutouts);
                }
            }
        }
    }

    /** Builds the submeshes, with a water stain up to the height {@code wetM}. */
    public List<Submesh> build(double wetM) {
        TriangleMesh whole = TriangleMesh.of(points, corners.build().toArray());
        int[] opaque = Arrays.stream(whole.indices())
                .filter(vertex -> !vertices.get(vertex).paint.finish().equals(Finish.PANE))
                .toArray();
        double[] sky = VertexOcclusion.skyVisibility(new TriangleMesh(whole.positions(), opaque), normals);
        int[] numbers = new int[points.size()];
        for (int i = 0; i < numbers.length; i++) {
            Vertex vertex = vertices.get(i);
            Vec3 pointM = points.get(i);
            Rgb grime = GRIME.mix(Rgb.WHITE, Scalars.smoothstep(0, 0.6, sky[i]));
            Rgb stain = GRIME.power(2).mix(Rgb.WHITE, Scalars.smoothstep(wetM - 0.2, wetM + 0.1, pointM.y()));
            Rgb colour = vertex.paint.colour().times(grime).times(stain);
            double lit = Scalars.mix(LEAST_SKY, 1, sky[i]);
            numbers[i] = builderFor(i).vertex(pointM, normals.get(i), vertex.uv, colour, lit, vertex.joint);
        }
        int[] indices = whole.indices();
        for (int i = 0; i < indices.length; i += 3) {
            builderFor(indices[i]).triangle(numbers[indices[i]], numbers[indices[i + 1]], numbers[indices[i + 2]]);
        }
        builders.remove(Finish.OCCLUDER);
        return builders.values().stream().map(SubmeshBuilder::build).toList();
    }

    private SubmeshBuilder builderFor(int vertex) {
        return builders.computeIfAbsent(
                vertices.get(vertex).paint.finish(), finish -> new SubmeshBuilder(finish.material()));
    }

    private void triangle(int first, int second, int third, boolean mirrored, List<Cutout> cutouts) {
        if (cutouts.isEmpty()) {
            triangle(first, second, third, mirrored);
            return;
        }
        List<Vec3> triangleM = List.of(points.get(first), points.get(second), points.get(third));
        List<Cutout> near =
                cutouts.stream().filter(cutout -> cutout.mayCut(triangleM)).toList();
        if (near.isEmpty()) {
            triangle(first, second, third, mirrored);
            return;
        }
        for (List<Vec3> piece : Cutout.remainder(triangleM, near)) {
            int start = points.size();
            piece.forEach(shares -> addBetween(first, second, third, shares));
            for (int corner = 2; corner < piece.size(); corner++) {
                triangle(start, start + corner - 1, start + corner, mirrored);
            }
        }
    }

    /** Adds a vertex at barycentric coordinates in a triangle. */
    private void addBetween(int first, int second, int third, Vec3 shares) {
        Function<IntFunction<Vec3>, Vec3> blend = value -> value.apply(first)
                .plus(value.apply(second).minus(value.apply(first)).times(shares.y()))
                .plus(value.apply(third).minus(value.apply(first)).times(shares.z()));
        Vec3 uvAndJoint = blend.apply(corner -> vertices.get(corner).uv.atHeight(vertices.get(corner).joint));
        points.add(blend.apply(points::get));
        normals.add(blend.apply(normals::get).normalized());
        vertices.add(new Vertex(vertices.get(first).paint, uvAndJoint.flat(), uvAndJoint.y()));
    }

    private void triangle(int first, int second, int third, boolean mirrored) {
        Vec3 corner = points.get(first);
        Vec3 across = points.get(second).minus(corner).cross(points.get(third).minus(corner));
        if (across.length() > LEAST_AREA_M2) {
            corners.add(first).add(mirrored ? third : second).add(mirrored ? second : third);
        }
    }
}
