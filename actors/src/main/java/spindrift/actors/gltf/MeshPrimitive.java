package spindrift.actors.gltf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spindrift.actors.gltf.GltfJson.PrimitiveJson;
import spindrift.actors.model.Material;
import spindrift.actors.model.Submesh;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/** The triangles of one of a mesh's primitives. They are decoded once, and shared by the nodes that show the mesh. */
final class MeshPrimitive {
    static final String POSITION = "POSITION";

    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    /**
     * The joints that move a primitive.
     *
     * @param skinJoints the number of joints from the first, or 0 if the first moves all of it
     * @param mirrored whether they reverse its winding
     */
    record Binding(int firstJoint, int skinJoints, boolean mirrored) {}

    /** The decoded vertices, which are the same under every node. */
    private final class Vertices {
        /** For each vertex, its element in the attributes' accessors. */
        final int[] elements;

        final TriangleMesh mesh;
        final float[] normals;
        final float[] uvs;
        final float[] colours;

        Vertices() {
            int[] corners = corners();
            boolean smooth = has("NORMAL");
            // Without normals every face is flat, so no two share a vertex.
            elements = smooth ? usedBy(corners) : corners;
            int[] indices = new int[corners.length];
            Arrays.setAll(indices, i -> smooth ? Arrays.binarySearch(elements, corners[i]) : i);
            mesh = new TriangleMesh(attribute(POSITION, 3, 0, elements), indices);
            normals = smooth ? attribute("NORMAL", 3, 0, elements) : faceNormals(mesh);
            uvs = attribute(uvName(), 2, 0, elements);
            colours = colours(elements);
        }
    }

    final GltfMaterials.MaterialSpec material;

    private final GltfSource source;
    private final PrimitiveJson json;
    private final int mode;
    private final int vertexCount;
    private final Optional<AccessorData> indices;
    private @Nullable Vertices decoded;

    /** Checks the primitive's counts against the file, without decoding it. */
    MeshPrimitive(GltfSource source, PrimitiveJson json, GltfMaterials.MaterialSpec material) {
        this.source = source;
        this.json = json;
        this.material = material;
        mode = json.mode().orElse(TRIANGLES);
        AccessorData positions = accessorOf(POSITION).orElseThrow().requireComponents(POSITION, 3, 3);
        if (positions.isEmpty() && source.gltf.extensionsUsed().contains(GltfExtensions.DRACO)) {
            GltfExtensions.reject(List.of(GltfExtensions.DRACO));
        }
        if (mode > FAN) {
            source.unused.add("the unknown primitive mode " + mode + " (it is drawn as triangles)");
        }
        vertexCount = positions.checkedCount();
        indices = json.indices().map(number -> source.accessor(number).requireComponents("indices", 1, 1));
    }

    static boolean hasFaces(PrimitiveJson json) {
        return json.mode().orElse(TRIANGLES) >= TRIANGLES;
    }

    boolean hasJoints() {
        return has("JOINTS_0");
    }

    int triangleCount() {
        int listed = indices.map(AccessorData::checkedCount).orElse(vertexCount);
        return mode == STRIP || mode == FAN ? Math.max(listed - 2, 0) : listed / 3;
    }

    Submesh submesh(Material textured, Binding binding) {
        if (decoded == null) {
            decoded = new Vertices();
            reportUnusedAttributes(textured);
        }
        boolean skinned = binding.skinJoints() > 0;
        int slots = 4 * decoded.elements.length;
        float[] joints = skinned ? attribute("JOINTS_0", 4, 0, decoded.elements) : new float[slots];
        float[] weights = skinned ? attribute("WEIGHTS_0", 4, 0, decoded.elements) : new float[slots];
        for (int first = 0; first < slots; first += 4) {
            bind(joints, weights, first, binding);
        }
        if (skinned && has("JOINTS_1")) {
            source.unused.add("joints past a vertex's first four");
        }
        TriangleMesh mesh = binding.mirrored() ? reversed(decoded.mesh) : decoded.mesh;
        return new Submesh(mesh, decoded.normals, decoded.uvs, decoded.colours, joints, weights, textured);
    }

    private void reportUnusedAttributes(Material textured) {
        if (textured.maps().normal().isPresent() && has("TANGENT")) {
            source.unused.add("stored tangents (they are derived from the UV map)");
        }
        if (!textured.maps().equals(Material.Maps.NONE) && !has(uvName())) {
            source.unused.add("textures on a mesh that has no " + uvName());
        }
    }

    private static TriangleMesh reversed(TriangleMesh mesh) {
        int[] indices = new int[mesh.indices().length];
        Arrays.setAll(indices, i -> mesh.indices()[i + 2 - 2 * (i % 3)]);
        return new TriangleMesh(mesh.positions(), indices);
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
                throw GltfException.damaged("a vertex follows a joint that its skin lacks");
            }
            joints[slot] = binding.firstJoint() + joint;
            weights[slot] = sum > 0 ? weights[slot] / sum : slot == first ? 1 : 0;
        }
    }

    /** Returns three elements of the attributes for each triangle. */
    private int[] corners() {
        IntUnaryOperator listed = indices.isPresent() ? indices.get()::index : IntUnaryOperator.identity();
        int[] corners = new int[3 * triangleCount()];
        for (int i = 0; i < corners.length; i++) {
            int triangle = i / 3;
            int corner = i % 3;
            corners[i] = listed.applyAsInt(
                    switch (mode) {
                        case STRIP -> triangle + (corner == 0 || triangle % 2 == 0 ? corner : 3 - corner);
                        case FAN -> corner == 2 ? 0 : triangle + 1 + corner;
                        default -> i;
                    });
            if (corners[i] < 0 || corners[i] >= vertexCount) {
                throw GltfException.damaged("a triangle uses a vertex that its mesh lacks");
            }
        }
        return corners;
    }

    /** Returns the sorted vertices that the corners use, since many primitives may share one large accessor. */
    private static int[] usedBy(int[] corners) {
        BitSet used = new BitSet();
        IntStream.of(corners).forEach(used::set);
        return used.stream().toArray();
    }

    private String uvName() {
        return "TEXCOORD_" + material.uvSet();
    }

    private boolean has(String attribute) {
        return json.attributes().containsKey(attribute);
    }

    private Optional<AccessorData> accessorOf(String attribute) {
        return Optional.ofNullable(json.attributes().get(attribute)).map(source::accessor);
    }

    /** Returns an attribute's components for each element, with a default for those that the file lacks. */
    private float[] attribute(String name, int components, float fallback, int[] elements) {
        float[] values = new float[components * elements.length];
        Arrays.fill(values, fallback);
        accessorOf(name).ifPresent(data -> {
            if (data.count < vertexCount) {
                throw GltfException.damaged("a mesh has fewer of " + name + " than it has vertices");
            }
            for (int vertex = 0; vertex < elements.length; vertex++) {
                data.copy(elements[vertex], values, components * vertex, Math.min(data.components, components));
            }
        });
        return values;
    }

    /** Returns the vertex colours. A submesh's fourth component is sky visibility, which is 1 here. */
    private float[] colours(int[] elements) {
        float full = accessorOf("COLOR_0").map(AccessorData::fullLevel).orElse(1f);
        float[] colours = attribute("COLOR_0", 4, full, elements);
        for (int i = 0; i < colours.length; i++) {
            colours[i] = (float) source.unused.clamped("COLOR_0", colours[i] / full, 1);
            if (i % 4 == 3 && colours[i] < 1) {
                colours[i] = 1;
                if (material.usesAlpha()) {
                    source.unused.add("the alpha of vertex colours");
                }
            }
        }
        return colours;
    }

    /** Returns flat normals for faces that share no vertices. */
    private static float[] faceNormals(TriangleMesh faces) {
        float[] normals = new float[faces.positions().length];
        for (int first = 0; first < faces.vertexCount(); first += 3) {
            Vec3 corner = faces.position(first);
            Vec3 across = faces.position(first + 1)
                    .minus(corner)
                    .cross(faces.position(first + 2).minus(corner));
            Vec3 normal = across.length() > 0 ? across.normalized() : Vec3.UP;
            for (int at = 3 * first; at < 3 * first + 9; at += 3) {
                normals[at] = (float) normal.x();
                normals[at + 1] = (float) normal.y();
                normals[at + 2] = (float) normal.z();
            }
        }
        return normals;
    }
}
