package spindrift.world.gltf;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Triangles;
import spindrift.world.model.Piece;

/** Turns one of a mesh's primitives into a piece. */
final class Primitive {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    /**
     * The joints that move it.
     *
     * @param skinJoints how many there are from the first, or 0 if the first moves all of it
     * @param mirrored whether they turn it inside out
     */
    record Binding(int firstJoint, int skinJoints, boolean mirrored) {}

    private final Source source;
    private final MeshPrimitive given;
    private final float[] positions;
    private final int count;

    private Primitive(Source source, MeshPrimitive given) {
        this.source = source;
        this.given = given;
        positions = source.floats(Objects.requireNonNull(given.getAttributes().get("POSITION")));
        count = positions.length / 3;
    }

    /** Points and lines give none. */
    static Optional<Piece> read(Source source, MeshPrimitive given, Materials.Read material, Binding binding) {
        int mode = Objects.requireNonNullElse(given.getMode(), TRIANGLES);
        if (mode < TRIANGLES || !given.getAttributes().containsKey("POSITION") || !material.shown()) {
            return Optional.empty();
        }
        return Optional.of(new Primitive(source, given).toPiece(mode, material, binding))
                .filter(piece -> piece.mesh().indices().length > 0);
    }

    private Piece toPiece(int mode, Materials.Read material, Binding binding) {
        int[] corners = corners(mode);
        boolean smooth = given.getAttributes().containsKey("NORMAL");
        // Without normals every face is flat, so no two share a vertex.
        int[] vertices = smooth ? IntStream.range(0, count).toArray() : corners;
        int[] indices = smooth ? corners : IntStream.range(0, corners.length).toArray();
        float[] points = picked(positions, 3, vertices);
        float[] normals = smooth ? attribute("NORMAL", 3, 0) : faceNormals(new Triangles(points, indices));
        float[] colours = attribute("COLOR_0", 4, 1);
        float[] joints = binding.skinJoints() > 0 ? attribute("JOINTS_0", 4, 0) : new float[4 * count];
        float[] weights = binding.skinJoints() > 0 ? attribute("WEIGHTS_0", 4, 0) : new float[4 * count];
        for (int vertex = 0; vertex < count; vertex++) {
            colours[4 * vertex + 3] = 1;
            bind(joints, weights, 4 * vertex, binding);
        }
        int[] wound = binding.mirrored()
                ? IntStream.range(0, indices.length)
                        .map(i -> indices[i + 2 - 2 * (i % 3)])
                        .toArray()
                : indices;
        return new Piece(
                new Triangles(points, wound),
                normals,
                picked(attribute("TEXCOORD_" + material.uvSet(), 2, 0), 2, vertices),
                picked(colours, 4, vertices),
                picked(joints, 4, vertices),
                picked(weights, 4, vertices),
                material.material());
    }

    private static void bind(float[] joints, float[] weights, int first, Binding binding) {
        float sum = 0;
        for (int slot = first; slot < first + 4; slot++) {
            weights[slot] = Math.max(weights[slot], 0);
            sum += weights[slot];
        }
        for (int slot = first; slot < first + 4; slot++) {
            float joint = weights[slot] > 0 ? joints[slot] : 0;
            if (joint < 0 || joint >= Math.max(binding.skinJoints(), 1)) {
                throw Flaw.damage("a vertex follows a joint that its skin lacks");
            }
            joints[slot] = binding.firstJoint() + joint;
            weights[slot] = sum > 0 ? weights[slot] / sum : slot == first ? 1 : 0;
        }
    }

    /** Three for each triangle. */
    private int[] corners(int mode) {
        int[] listed =
                given.getIndices() == null ? IntStream.range(0, count).toArray() : source.wholes(given.getIndices());
        if (Arrays.stream(listed).anyMatch(index -> index < 0 || index >= count)) {
            throw Flaw.damage("a triangle uses a vertex that its mesh lacks");
        }
        IntStream starts = IntStream.range(0, listed.length - 2);
        return switch (mode) {
            case STRIP ->
                starts.flatMap(i -> IntStream.of(listed[i], listed[i + 1 + i % 2], listed[i + 2 - i % 2]))
                        .toArray();
            case FAN ->
                starts.flatMap(i -> IntStream.of(listed[i + 1], listed[i + 2], listed[0]))
                        .toArray();
            default -> Arrays.copyOf(listed, listed.length / 3 * 3);
        };
    }

    /** So many floats for each vertex, of which those that the file lacks are {@code usual}. */
    private float[] attribute(String name, int components, float usual) {
        float[] values = new float[components * count];
        Arrays.fill(values, usual);
        Integer accessor = given.getAttributes().get(name);
        if (accessor != null) {
            float[] stored = source.floats(accessor);
            int stride = source.componentsOf(accessor);
            if (stored.length < stride * count) {
                throw Flaw.damage("a mesh has fewer of " + name + " than it has vertices");
            }
            for (int vertex = 0; vertex < count; vertex++) {
                System.arraycopy(stored, stride * vertex, values, components * vertex, Math.min(stride, components));
            }
        }
        return values;
    }

    private static float[] picked(float[] values, int components, int[] vertices) {
        float[] picked = new float[components * vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            System.arraycopy(values, components * vertices[i], picked, components * i, components);
        }
        return picked;
    }

    private static float[] faceNormals(Triangles faces) {
        return Triangles.of(
                        faces.normals().stream()
                                .map(normal -> normal.length() > 0 ? normal.normalized() : Vec3.UP)
                                .toList(),
                        faces.indices())
                .positions();
    }
}
