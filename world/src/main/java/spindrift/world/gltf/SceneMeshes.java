package spindrift.world.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.world.gltf.GltfJson.MeshJson;
import spindrift.world.gltf.GltfJson.NodeJson;
import spindrift.world.gltf.GltfJson.PrimitiveJson;
import spindrift.world.gltf.GltfJson.SceneJson;
import spindrift.world.model.Joint;
import spindrift.world.model.Piece;

/** Converts the meshes of a file's scene to submeshes. Their total size is checked before any is decoded. */
final class SceneMeshes {
    static final String MORPH_TARGETS = "morph targets";

    // Both limits count a mesh once for each node that shows it.
    private static final int MAX_MILLION_TRIANGLES = 10;
    private static final int MAX_PIECES = 100_000;

    private final Source source;
    private final Skeleton skeleton;
    private final Materials materials;
    private final Map<Integer, List<Primitive>> drawnByMesh = new HashMap<>();
    private boolean hasTransparentParts;

    SceneMeshes(Source source, Skeleton skeleton) {
        this.source = source;
        this.skeleton = skeleton;
        materials = new Materials(source);
    }

    /** Decodes the submeshes. {@code rest} is the skeleton's joints with no animation. */
    List<Piece> pieces(List<Joint> rest) {
        List<Integer> nodes = meshNodesOfScene();
        checkSize(nodes);
        materials.checkTextureSizes(drawnByMesh.values().stream()
                .flatMap(List::stream)
                .map(primitive -> primitive.material)
                .toList());
        List<Piece> pieces = new ArrayList<>();
        for (int number : nodes) {
            NodeJson node = source.gltf.nodes().get(number);
            for (Primitive primitive : drawnAt(number)) {
                Optional<Integer> skin = node.skin().filter(unused -> primitive.hasJoints());
                int first = skin.map(skeleton::firstJointOf).orElse(number);
                int count = skin.map(
                                index -> source.gltf.skins().get(index).joints().size())
                        .orElse(0);
                if (skin.isPresent() && count == 0) {
                    throw Flaw.damage("a skin has no joints");
                }
                Joint joint = rest.get(first);
                boolean mirrored = joint.x().cross(joint.y()).dot(joint.z()) < 0;
                pieces.add(primitive.piece(
                        materials.withTextures(primitive.material), new Primitive.Binding(first, count, mirrored)));
            }
        }
        return List.copyOf(pieces);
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
        long pieces = 0;
        long triangles = 0;
        for (int node : nodes) {
            List<Primitive> drawn = drawnAt(node);
            pieces += drawn.size();
            triangles += drawn.stream().mapToLong(Primitive::triangleCount).sum();
            if (pieces > MAX_PIECES || triangles > MAX_MILLION_TRIANGLES * 1_000_000L) {
                throw new Flaw("has over "
                        + (pieces > MAX_PIECES ? MAX_PIECES + " parts" : MAX_MILLION_TRIANGLES + " million triangles")
                        + ", counting a mesh each time that it is placed. Export less of the scene, or simplify it.");
            }
        }
        if (pieces == 0 && hasTransparentParts) {
            throw new Flaw("would be invisible, because the alpha of its materials is under their cutoff."
                    + " Spindrift cuts blended alpha at one half. Export it with a higher alpha, or opaque.");
        }
    }

    /** Returns the visible primitives of a node's mesh. */
    private List<Primitive> drawnAt(int number) {
        NodeJson node = source.gltf.nodes().get(number);
        int index = node.mesh().orElseThrow();
        MeshJson mesh = GltfJson.item(source.gltf.meshes(), index, "mesh");
        if ((node.weights().isEmpty() ? mesh.weights() : node.weights())
                .stream().anyMatch(weight -> weight != 0)) {
            source.unused.add(MORPH_TARGETS);
        }
        return drawnByMesh.computeIfAbsent(
                index,
                unread -> mesh.primitives().stream()
                        .flatMap(json -> drawn(json).stream())
                        .toList());
    }

    private Optional<Primitive> drawn(PrimitiveJson json) {
        if (!json.attributes().containsKey(Primitive.POSITION)) {
            return Optional.empty();
        }
        if (!Primitive.hasFaces(json)) {
            source.unused.add("points and lines");
            return Optional.empty();
        }
        Optional<Materials.MaterialSpec> material = materials.visible(json.material());
        hasTransparentParts |= material.isEmpty();
        return material.map(spec -> new Primitive(source, json, spec))
                .filter(primitive -> primitive.triangleCount() > 0);
    }
}
