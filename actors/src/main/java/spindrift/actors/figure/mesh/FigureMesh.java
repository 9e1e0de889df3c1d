package spindrift.actors.figure.mesh;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.actors.gltf.MeshoptSimplifier;
import spindrift.actors.model.Loft;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.SubmeshBuilder;
import spindrift.actors.parts.VertexOcclusion;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/** A figure's mesh at one resolution, with baked occlusion. Its levels of detail are simplified from it. */
public final class FigureMesh {
    /** The weights of a vertex's attributes in the error of simplification. */
    private static final double NORMAL_WEIGHT = 0.25;

    private static final double COLOUR_WEIGHT = 0.6;
    private static final double SKIN_WEIGHT = 0.2;

    /** The error from which all materials look the same. */
    private static final double DISTANT_ERROR_M = 0.01;

    private static final Pose UPRIGHT = Pose.of(Vec3.ZERO, 0, 0, 0);

    /** One surface. {@code weave} is the frame of its cloth's texture. */
    private record MeshPiece(Fabric fabric, SkinWeights skin, Pose weave) {}

    private record MeshVertex(MeshPiece piece, Vec3 atM, Vec3 normal, Rgb colour) {}

    /** A vertex, with the axis along which its texture is projected. */
    private record ChartVertex(int vertex, int axis) {}

    private final double coarseness;
    private final List<MeshVertex> vertices = new ArrayList<>();
    private final IntStream.Builder corners = IntStream.builder();
    private TriangleMesh whole = new TriangleMesh(new float[0], new int[0]);
    private double[] sky = new double[0];

    private FigureMesh(double coarseness) {
        this.coarseness = coarseness;
    }

    /** Builds a figure. {@code coarseness} is a factor on the size of every cell, from 1 up. */
    public static FigureMesh of(Physique physique, Outfit outfit, double coarseness) {
        FigureMesh mesh = new FigureMesh(coarseness);
        Torso torso = new Torso(physique);
        new Head(physique, outfit.hat()).addTo(mesh, torso);
        Hats.addTo(mesh, outfit);
        Limbs.addTo(mesh, physique, outfit);
        new UpperGarments(mesh, torso, outfit).addAll();
        new LowerGarments(mesh, torso, outfit).addAll();
        mesh.whole = TriangleMesh.of(
                mesh.vertices.stream().map(MeshVertex::atM).toList(),
                mesh.corners.build().toArray());
        mesh.sky = VertexOcclusion.skyVisibility(
                mesh.whole, mesh.vertices.stream().map(MeshVertex::normal).toList());
        return mesh;
    }

    /** Returns the size of a cell at this resolution, given its size at the finest. */
    double cellM(double finestMm) {
        return coarseness * finestMm / 1000;
    }

    void add(SurfaceMesh shell, Fabric fabric, SkinWeights skin, Function<Vec3, Rgb> colour) {
        add(shell, fabric, skin, colour, UPRIGHT);
    }

    void add(SurfaceMesh shell, Fabric fabric, SkinWeights skin, Function<Vec3, Rgb> colour, Pose weave) {
        MeshPiece piece = new MeshPiece(fabric, skin, weave);
        int first = vertices.size();
        shell.points()
                .forEach(point -> vertices.add(new MeshVertex(
                        piece,
                        point.atM(),
                        point.normal(),
                        colour.apply(point.atM()).times(point.shade()))));
        shell.corners().forEach(corner -> corners.add(first + corner));
    }

    /** Adds a surface on the right side, and its mirror image. */
    void addPair(SurfaceMesh right, Fabric fabric, SkinWeights skin, Function<Vec3, Rgb> colour) {
        add(right, fabric, skin, colour);
        add(right.mirrored(), fabric, skin, point -> colour.apply(Loft.mirrored(point)));
    }

    /** Returns the submeshes, simplified as far as an error allows. */
    public List<Submesh> simplified(double errorM) {
        boolean distant = errorM >= DISTANT_ERROR_M;
        int[] indices = MeshoptSimplifier.simplified(whole, attributes(), errorM);
        Map<Fabric, SubmeshBuilder> builders = new EnumMap<>(Fabric.class);
        Map<ChartVertex, Integer> numbers = new HashMap<>();
        for (int first = 0; first < indices.length; first += 3) {
            MeshVertex corner = vertices.get(indices[first]);
            Fabric own = corner.piece.fabric;
            boolean plain = distant && own != Fabric.STRIPED;
            SubmeshBuilder builder = builders.computeIfAbsent(
                    plain ? Fabric.SKIN : own, key -> new SubmeshBuilder(plain ? Fabric.distant() : own.material()));
            int axis = plain ? 0 : projectionAxis(corner);
            double albedo = plain && own == Fabric.CLOTH ? Fabric.CLOTH_ALBEDO : 1;
            int[] triangle = Arrays.stream(indices, first, first + 3)
                    .map(vertex ->
                            numbers.computeIfAbsent(new ChartVertex(vertex, axis), key -> emit(key, albedo, builder)))
                    .toArray();
            builder.triangle(triangle[0], triangle[1], triangle[2]);
        }
        return builders.values().stream().map(SubmeshBuilder::build).toList();
    }

    /** Returns the attributes that simplification preserves. One of them keeps vertices where limbs bend. */
    private float[] attributes() {
        DoubleStream.Builder values = DoubleStream.builder();
        for (int i = 0; i < vertices.size(); i++) {
            MeshVertex vertex = vertices.get(i);
            Vec3 normal = vertex.normal.times(NORMAL_WEIGHT);
            double[] weights = vertex.piece.skin.at(vertex.atM);
            double bend = 0;
            for (int joint = 0; joint < weights.length; joint++) {
                bend += weights[joint] * (joint / 2 % 2 + 0.5 * (joint / 4 % 2));
            }
            values.add(normal.x()).add(normal.y()).add(normal.z()).add(SKIN_WEIGHT * bend);
            values.add(COLOUR_WEIGHT * Math.sqrt(vertex.colour.luminance() * (0.3 + 0.7 * sky[i])));
        }
        return Floats.toArray(Doubles.asList(values.build().toArray()));
    }

    private static int projectionAxis(MeshVertex vertex) {
        Vec3 normal = vertex.piece.weave.directionToLocal(vertex.normal);
        return switch (vertex.piece.fabric) {
            case SKIN, LEATHER, BRASS -> 0;
            case CLOTH, STRIPED -> {
                boolean level = vertex.piece.fabric == Fabric.CLOTH && Math.abs(normal.y()) > 0.7;
                yield level ? 1 : Math.abs(normal.x()) > Math.abs(normal.z()) ? 0 : 2;
            }
        };
    }

    private int emit(ChartVertex key, double albedo, SubmeshBuilder builder) {
        MeshVertex vertex = vertices.get(key.vertex);
        Vec3 local = vertex.piece.weave.directionToLocal(vertex.atM).times(1 / Fabric.TILE_M);
        Vec2 uv = new Vec2(key.axis == 0 ? local.z() : local.x(), key.axis == 1 ? local.z() : local.y());
        double open = sky[key.vertex];
        // The shadow map is too coarse for a collar or an eye socket, so occlusion also dims the sunlight.
        Rgb colour = vertex.colour.times(albedo * Scalars.mix(0.42, 1, Scalars.smoothstep(0.05, 0.8, open)));
        return builder.vertex(
                vertex.atM, vertex.normal, uv, colour, Scalars.mix(0.2, 1, open), vertex.piece.skin.at(vertex.atM));
    }
}
