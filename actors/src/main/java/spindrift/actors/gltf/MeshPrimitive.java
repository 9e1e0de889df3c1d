package spindrift.actors.gltf;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spindrift.actors.gltf.ExtensionsJson.DracoJson;
import spindrift.actors.gltf.GltfJson.PrimitiveJson;
import spindrift.actors.model.Material;
import spindrift.actors.model.MorphTargets;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.Submesh.ExtraAttributes;
import spindrift.actors.model.Submesh.RigidJoints;
import spindrift.core.mesh.TriangleMesh;

/** One of a mesh's primitives. It is decoded once, and shared by the nodes that show the mesh. */
final class MeshPrimitive {
    private static final String COLOUR = "COLOR_0";
    private static final int TRIANGLES = 4;

    /** The most sets of four joints that a vertex follows. */
    private static final int MAX_JOINT_SETS = 8;

    /**
     * How a node moves a primitive.
     *
     * @param joints the joint of each copy, or else the first joint of its skin
     * @param skinJoints the number of joints in its skin, or 0 if it has none
     * @param firstWeight the index of its first morph weight, if the node has morph weights
     * @param scale the metres in one of the mesh's units, at rest
     */
    record Binding(RigidJoints joints, int skinJoints, Optional<Integer> firstWeight, double scale) {}

    /** The decoded vertices, which are the same under every node. */
    private final class Vertices {
        final PrimitiveData data;
        final PrimitiveShape shape;
        final float[] uvs;
        final float[] colours;
        final ExtraAttributes extras;
        private @Nullable MorphTargets morphTargets;

        Vertices(double scale) {
            data = draco.map(packed -> DracoDecoder.decode(source, json, packed, indexCount))
                    .orElseGet(() -> PrimitiveData.of(source, json));
            shape = PrimitiveShape.of(data, mode, scale);
            Map<Integer, float[]> uvSets = new TreeMap<>();
            material.uvSets().forEach(set -> uvSets.computeIfAbsent(set, this::uvSet));
            if (mode.hasFaces()) {
                uvs = uvSets.containsKey(0) ? uvSets.get(0) : data.attribute("TEXCOORD_0", 2, 0, shape.elements());
            } else {
                uvs = new float[2 * shape.elements().length];
                Arrays.fill(uvs, (float) shape.wireRadius());
            }
            colours = colours();
            Optional<float[]> tangents = Optional.of(MorphDecoder.TANGENT)
                    .filter(name -> mode.hasFaces() && material.normal().isPresent())
                    .filter(name -> data.has(name) && data.has(PrimitiveShape.NORMAL))
                    .map(name -> data.attribute(name, 4, 1, shape.elements()));
            extras = new ExtraAttributes(uvSets, tangents, takeTransparencies());
        }

        private float[] uvSet(int number) {
            String name = "TEXCOORD_" + number;
            if (!data.has(name)) {
                source.unused.add("textures on a mesh that has no " + name);
            }
            return data.attribute(name, 2, 0, shape.elements());
        }

        private float[] colours() {
            float full = data.accessorOf(COLOUR).map(AccessorData::fullLevel).orElse(1f);
            float[] rgba = data.attribute(COLOUR, 4, full, shape.elements());
            for (int i = 0; i < rgba.length; i++) {
                rgba[i] = (float) source.unused.clamped(COLOUR, rgba[i] / full, 1);
            }
            return rgba;
        }

        /** Takes alpha out of the colours, since a submesh's fourth component is sky visibility. */
        private Optional<float[]> takeTransparencies() {
            float[] transparencies = new float[shape.elements().length];
            boolean any = false;
            for (int vertex = 0; vertex < transparencies.length; vertex++) {
                transparencies[vertex] = 1 - colours[4 * vertex + 3];
                any |= transparencies[vertex] > 0;
                colours[4 * vertex + 3] = 1;
            }
            return any && material.usesAlpha() ? Optional.of(transparencies) : Optional.empty();
        }

        MorphTargets morphTargets(int firstWeight) {
            if (morphTargets == null) {
                morphTargets = MorphDecoder.decode(json.targets(), data, shape, source.unused);
            }
            return new MorphTargets(morphTargets.offsets(), morphTargets.maxOffsetsM(), firstWeight);
        }
    }

    final GltfMaterials.MaterialSpec material;
    final PrimitiveMode mode;

    private final GltfSource source;
    private final PrimitiveJson json;
    private final Optional<DracoJson> draco;
    private final int indexCount;
    private @Nullable Vertices decoded;

    /** Checks the primitive's counts against the file, without decoding it. */
    MeshPrimitive(GltfSource source, PrimitiveJson json, GltfMaterials.MaterialSpec material) {
        this.source = source;
        this.json = json;
        this.material = material;
        int positions = PrimitiveData.positionsOf(json);
        draco = json.extensions()
                .flatMap(ExtensionsJson::draco)
                .filter(packed -> source.accessor(positions).isEmpty());
        // Draco decodes a strip to separate triangles.
        mode = PrimitiveMode.of(draco.isPresent() ? TRIANGLES : json.mode().orElse(TRIANGLES), source.unused);
        indexCount = draco.isPresent()
                ? source.accessor(json.indices().orElse(positions)).count
                : PrimitiveData.of(source, json).indexCount;
    }

    boolean hasJoints() {
        return json.attributes().containsKey("JOINTS_0");
    }

    long triangleCount() {
        return (long) mode.shapesIn(indexCount) * (mode.hasFaces() ? 1 : PrimitiveShape.WIRE_TRIANGLES);
    }

    /** Returns a bound on its vertices, counted once for each morph target. */
    long morphedVertexCount() {
        boolean shared = mode.hasFaces() && json.attributes().containsKey(PrimitiveShape.NORMAL);
        int stored = source.accessor(PrimitiveData.positionsOf(json)).count;
        return (shared ? Math.min(stored, indexCount) : 3 * triangleCount())
                * json.targets().size();
    }

    Submesh submesh(Material textured, Binding binding) {
        if (decoded == null) {
            decoded = new Vertices(binding.scale());
        }
        Vertices vertices = decoded;
        PrimitiveShape shape = vertices.shape;
        boolean skinned = binding.skinJoints() > 0;
        int sets = skinned ? jointSets() : 0;
        float[] joints = interleaved(vertices, "JOINTS_", sets);
        float[] weights = interleaved(vertices, "WEIGHTS_", sets);
        int slots = 4 * Math.max(sets, 1);
        for (int first = 0; first < joints.length; first += slots) {
            bind(joints, weights, first, slots, binding);
        }
        return new Submesh(
                binding.joints().mirrored() ? reversed(shape.mesh()) : shape.mesh(),
                shape.normals(),
                vertices.uvs,
                vertices.colours,
                joints,
                weights,
                mode.hasFaces() ? textured : textured.asWire(),
                vertices.extras,
                binding.firstWeight().filter(first -> !json.targets().isEmpty()).map(vertices::morphTargets),
                skinned ? Optional.empty() : Optional.of(binding.joints()));
    }

    private int jointSets() {
        if (json.attributes().containsKey("JOINTS_" + MAX_JOINT_SETS)) {
            source.unused.add("joints past a vertex's first " + 4 * MAX_JOINT_SETS);
        }
        return (int) IntStream.range(0, MAX_JOINT_SETS)
                .takeWhile(set -> json.attributes().containsKey("JOINTS_" + set))
                .count();
    }

    /** Returns each vertex's four numbers from each of the numbered attributes, or four zeros if there are none. */
    private static float[] interleaved(Vertices vertices, String prefix, int sets) {
        int[] elements = vertices.shape.elements();
        float[] all = new float[4 * Math.max(sets, 1) * elements.length];
        for (int set = 0; set < sets; set++) {
            float[] values = vertices.data.attribute(prefix + set, 4, 0, elements);
            for (int vertex = 0; vertex < elements.length; vertex++) {
                System.arraycopy(values, 4 * vertex, all, 4 * (sets * vertex + set), 4);
            }
        }
        return all;
    }

    private static TriangleMesh reversed(TriangleMesh mesh) {
        int[] indices = new int[mesh.indices().length];
        Arrays.setAll(indices, i -> mesh.indices()[i + 2 - 2 * (i % 3)]);
        return new TriangleMesh(mesh.positions(), indices);
    }

    /** Normalises one vertex's weights, and converts its joints from the skin's numbers to the model's. */
    private static void bind(float[] joints, float[] weights, int first, int slots, Binding binding) {
        float sum = 0;
        for (int slot = first; slot < first + slots; slot++) {
            weights[slot] = Math.max(weights[slot], 0);
            sum += weights[slot];
        }
        for (int slot = first; slot < first + slots; slot++) {
            float joint = weights[slot] > 0 ? joints[slot] : 0;
            if (joint < 0 || joint >= Math.max(binding.skinJoints(), 1)) {
                throw GltfException.damaged("a vertex follows a joint that its skin lacks");
            }
            joints[slot] = binding.joints().first() + joint;
            weights[slot] = sum > 0 ? weights[slot] / sum : slot == first ? 1 : 0;
        }
    }
}
