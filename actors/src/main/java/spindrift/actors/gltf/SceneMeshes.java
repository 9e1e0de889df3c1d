package spindrift.actors.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.gltf.GltfJson.MeshJson;
import spindrift.actors.gltf.GltfJson.NodeJson;
import spindrift.actors.gltf.GltfJson.PrimitiveJson;
import spindrift.actors.gltf.MeshPrimitive.Binding;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Material;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.Submesh.RigidJoints;

/** Converts the meshes of a file's scene to submeshes. Their total size is checked before any is decoded. */
final class SceneMeshes {
    // The first two limits count a mesh once for each node that shows it, and triangles also count each instance.
    private static final int MAX_MILLION_TRIANGLES = 10;
    private static final int MAX_SUBMESHES = 100_000;
    private static final int MAX_INSTANCES = 100_000;

    private final GltfSource source;
    private final Skeleton skeleton;
    private final MorphWeights weights;
    private final GltfMaterials materials;
    private final List<Joint> rest;
    private final Map<Integer, List<MeshPrimitive>> drawnByMesh = new HashMap<>();
    private final List<Submesh> submeshes = new ArrayList<>();
    private final List<Submesh> measured = new ArrayList<>();

    /** Decodes the meshes of these nodes. It adds to the skeleton's joints and to the morph weights. */
    SceneMeshes(GltfSource source, Skeleton skeleton, MorphWeights weights, List<Integer> sceneNodes) {
        this.source = source;
        this.skeleton = skeleton;
        this.weights = weights;
        materials = new GltfMaterials(source);
        rest = skeleton.joints(Skeleton.Animated.AT_REST);
        List<Integer> nodes = sceneNodes.stream()
                .filter(node -> source.gltf.nodes().get(node).mesh().isPresent())
                .toList();
        checkSize(nodes);
        materials.checkTextureSizes(drawnByMesh.values().stream()
                .flatMap(List::stream)
                .map(primitive -> primitive.material)
                .toList());
        nodes.forEach(this::addNode);
    }

    List<Submesh> submeshes() {
        return List.copyOf(submeshes);
    }

    /**
     * Returns the submeshes by which the model's size is measured. If it has others, they leave out points, lines and
     * faint surfaces. They show an instanced mesh once, as a viewer without that extension would.
     */
    List<Submesh> measured() {
        return measured.isEmpty() ? submeshes() : List.copyOf(measured);
    }

    private void addNode(int number) {
        NodeJson node = source.gltf.nodes().get(number);
        List<MeshPrimitive> drawn = drawnAt(number);
        Optional<Integer> firstWeight = weights.add(number, drawn);
        Optional<List<Binding>> instances =
                MeshInstances.of(source, node).map(copies -> bindInstances(number, copies, firstWeight));
        for (MeshPrimitive primitive : drawn) {
            Material material = materials.withTextures(primitive.material);
            Binding own = bindNode(number, node.skin().filter(unused -> primitive.hasJoints()), firstWeight);
            List<Submesh> placed = instances.orElse(List.of(own)).stream()
                    .map(binding -> primitive.submesh(material, binding))
                    .toList();
            submeshes.addAll(placed);
            if (primitive.mode.hasFaces() && !primitive.material.isFaint()) {
                boolean once = instances.isPresent() && !GltfExtensions.requiresInstancingOrCompression(source.gltf);
                measured.addAll(once ? List.of(primitive.submesh(material, own)) : placed);
            }
        }
    }

    private Binding bindNode(int node, Optional<Integer> skin, Optional<Integer> firstWeight) {
        int first = skin.map(skeleton::firstJointOf).orElse(node);
        int count = skin.map(number -> source.gltf.skins().get(number).joints().size())
                .orElse(0);
        if (skin.isPresent() && count == 0) {
            throw GltfException.damaged("a skin has no joints");
        }
        Joint joint = rest.get(first);
        return new Binding(
                new RigidJoints(first, 1, joint.mirrors()),
                count,
                firstWeight,
                joint.x().length());
    }

    /** Gives each instance a joint. Those that mirror the mesh are bound apart, since their winding differs. */
    private List<Binding> bindInstances(int node, MeshInstances instances, Optional<Integer> firstWeight) {
        List<Joint> all = instances.transforms();
        List<Binding> bindings = new ArrayList<>();
        for (boolean mirrored : List.of(false, true)) {
            List<Joint> alike = all.stream()
                    .filter(copy -> rest.get(node).after(copy).mirrors() == mirrored)
                    .toList();
            if (!alike.isEmpty()) {
                RigidJoints joints = new RigidJoints(skeleton.addJoints(node, alike), alike.size(), mirrored);
                bindings.add(new Binding(
                        joints,
                        0,
                        firstWeight,
                        rest.get(node).after(alike.get(0)).x().length()));
            }
        }
        return bindings;
    }

    private void checkSize(List<Integer> nodes) {
        Optional<String> exceeded = exceededLimit(nodes);
        if (exceeded.isPresent() && dropWires(nodes)) {
            source.unused.add("points and lines (with them it has over " + exceeded.get() + ")");
            exceeded = exceededLimit(nodes);
        }
        if (exceeded.isPresent()) {
            throw new GltfException("has over " + exceeded.get()
                    + ", counting a mesh each time that it is placed. Export less of the scene, or simplify it.");
        }
    }

    private Optional<String> exceededLimit(List<Integer> nodes) {
        long parts = 0;
        long instances = 0;
        double triangles = 0;
        for (int node : nodes) {
            List<MeshPrimitive> drawn = drawnAt(node);
            Optional<Integer> copies =
                    MeshInstances.of(source, source.gltf.nodes().get(node)).map(MeshInstances::count);
            parts += drawn.size();
            instances += (long) copies.orElse(0) * Math.max(drawn.size(), 1);
            triangles += copies.orElse(1)
                    * drawn.stream().mapToDouble(MeshPrimitive::triangleCount).sum();
            if (parts > MAX_SUBMESHES || instances > MAX_INSTANCES) {
                return Optional.of(parts > MAX_SUBMESHES ? MAX_SUBMESHES + " parts" : MAX_INSTANCES + " instances");
            }
            if (triangles > MAX_MILLION_TRIANGLES * 1e6) {
                return Optional.of(MAX_MILLION_TRIANGLES + " million triangles");
            }
        }
        return Optional.empty();
    }

    /** Leaves out the points and lines, and returns whether there were any. */
    private boolean dropWires(List<Integer> nodes) {
        nodes.forEach(this::drawnAt);
        boolean any =
                drawnByMesh.values().stream().flatMap(List::stream).anyMatch(primitive -> !primitive.mode.hasFaces());
        drawnByMesh.replaceAll((mesh, drawn) ->
                drawn.stream().filter(primitive -> primitive.mode.hasFaces()).toList());
        return any;
    }

    /** Returns the visible primitives of a node's mesh. */
    private List<MeshPrimitive> drawnAt(int node) {
        int index = source.gltf.nodes().get(node).mesh().orElseThrow();
        MeshJson mesh = GltfJson.item(source.gltf.meshes(), index, "mesh");
        Stream<MeshPrimitive> primitives = mesh.primitives().stream().flatMap(json -> drawn(json).stream());
        return drawnByMesh.computeIfAbsent(index, unread -> primitives.toList());
    }

    private Optional<MeshPrimitive> drawn(PrimitiveJson json) {
        if (!json.attributes().containsKey(PrimitiveData.POSITION)) {
            return Optional.empty();
        }
        return materials
                .visible(json.material())
                .map(spec -> new MeshPrimitive(source, json, spec))
                .filter(primitive -> primitive.triangleCount() > 0);
    }
}
