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
import spindrift.actors.gltf.GltfJson.SceneJson;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Submesh;

/** Converts the meshes of a file's scene to submeshes. Their total size is checked before any is decoded. */
final class SceneMeshes {
    static final String MORPH_TARGETS = "morph targets";

    // Both limits count a mesh once for each node that shows it.
    private static final int MAX_MILLION_TRIANGLES = 10;
    private static final int MAX_SUBMESHES = 100_000;

    private final GltfSource source;
    private final Skeleton skeleton;
    private final GltfMaterials materials;
    private final Map<Integer, List<MeshPrimitive>> drawnByMesh = new HashMap<>();
    private boolean hasTransparentParts;

    SceneMeshes(GltfSource source, Skeleton skeleton) {
        this.source = source;
        this.skeleton = skeleton;
        materials = new GltfMaterials(source);
    }

    /** Decodes the submeshes. {@code rest} is the skeleton's joints with no animation. */
    List<Submesh> submeshes(List<Joint> rest) {
        List<Integer> nodes = meshNodesOfScene();
        checkSize(nodes);
        materials.checkTextureSizes(drawnByMesh.values().stream()
                .flatMap(List::stream)
                .map(primitive -> primitive.material)
                .toList());
        List<Submesh> submeshes = new ArrayList<>();
        for (int number : nodes) {
            NodeJson node = source.gltf.nodes().get(number);
            for (MeshPrimitive primitive : drawnAt(number)) {
                Optional<Integer> skin = node.skin().filter(unused -> primitive.hasJoints());
                int first = skin.map(skeleton::firstJointOf).orElse(number);
                int count = skin.isEmpty()
                        ? 0
                        : source.gltf.skins().get(skin.get()).joints().size();
                if (skin.isPresent() && count == 0) {
                    throw GltfException.damaged("a skin has no joints");
                }
                MeshPrimitive.Binding binding =
                        new MeshPrimitive.Binding(first, count, rest.get(first).mirrors());
                submeshes.add(primitive.submesh(materials.withTextures(primitive.material), binding));
            }
        }
        return List.copyOf(submeshes);
    }

    /** Returns the mesh nodes of the default scene, else of the first scene with a mesh, else of the whole file. */
    private List<Integer> meshNodesOfScene() {
        GltfJson gltf = source.gltf;
        List<SceneJson> candidates = gltf.scene().isEmpty() || gltf.scenes().isEmpty()
                ? gltf.scenes()
                : List.of(GltfJson.item(gltf.scenes(), gltf.scene().get(), "scene"));
        for (SceneJson scene : candidates) {
            List<Integer> nodes = meshNodesUnder(scene.nodes());
            if (!nodes.isEmpty()) {
                if (candidates.size() > 1) {
                    source.unused.add("its scenes other than scene " + candidates.indexOf(scene));
                }
                return nodes;
            }
        }
        List<Integer> all = meshNodesUnder(skeleton.roots());
        if (!all.isEmpty() && gltf.scene().isPresent() && !gltf.scenes().isEmpty()) {
            source.unused.add("the meshes outside its default scene");
            return List.of();
        }
        if (all.isEmpty() && !gltf.meshes().isEmpty()) {
            source.unused.add("meshes that no node shows");
        }
        return all;
    }

    private List<Integer> meshNodesUnder(List<Integer> tops) {
        return skeleton.under(tops).stream()
                .filter(node -> source.gltf.nodes().get(node).mesh().isPresent())
                .toList();
    }

    private void checkSize(List<Integer> nodes) {
        long submeshes = 0;
        long triangles = 0;
        for (int node : nodes) {
            List<MeshPrimitive> drawn = drawnAt(node);
            submeshes += drawn.size();
            triangles += drawn.stream().mapToLong(MeshPrimitive::triangleCount).sum();
            if (submeshes > MAX_SUBMESHES || triangles > MAX_MILLION_TRIANGLES * 1_000_000L) {
                String limit = submeshes > MAX_SUBMESHES
                        ? MAX_SUBMESHES + " parts"
                        : MAX_MILLION_TRIANGLES + " million triangles";
                throw new GltfException("has over " + limit
                        + ", counting a mesh each time that it is placed. Export less of the scene, or simplify it.");
            }
        }
        if (submeshes == 0 && hasTransparentParts) {
            throw new GltfException("would be invisible, because the alpha of its materials is under their cutoff."
                    + " Spindrift cuts blended alpha at one half. Export it with a higher alpha, or opaque.");
        }
    }

    /** Returns the visible primitives of a node's mesh. */
    private List<MeshPrimitive> drawnAt(int number) {
        NodeJson node = source.gltf.nodes().get(number);
        int index = node.mesh().orElseThrow();
        MeshJson mesh = GltfJson.item(source.gltf.meshes(), index, "mesh");
        List<Float> weights = node.weights().isEmpty() ? mesh.weights() : node.weights();
        if (weights.stream().anyMatch(weight -> weight != 0)) {
            source.unused.add(MORPH_TARGETS);
        }
        Stream<MeshPrimitive> primitives = mesh.primitives().stream().flatMap(json -> drawn(json).stream());
        return drawnByMesh.computeIfAbsent(index, unread -> primitives.toList());
    }

    private Optional<MeshPrimitive> drawn(PrimitiveJson json) {
        if (!json.attributes().containsKey(MeshPrimitive.POSITION)) {
            return Optional.empty();
        }
        if (!MeshPrimitive.hasFaces(json)) {
            source.unused.add("points and lines");
            return Optional.empty();
        }
        Optional<GltfMaterials.MaterialSpec> material = materials.visible(json.material());
        hasTransparentParts |= material.isEmpty();
        return material.map(spec -> new MeshPrimitive(source, json, spec))
                .filter(primitive -> primitive.triangleCount() > 0);
    }
}
