package spindrift.actors.gltf;

import java.util.List;
import spindrift.actors.gltf.GltfJson.SceneJson;

/** Chooses which of a file's scenes is drawn. */
final class DrawnScene {
    private DrawnScene() {}

    /** Returns the nodes of the default scene, else of the first scene with a mesh, else of the whole file. */
    static List<Integer> nodesOf(GltfSource source, Skeleton skeleton) {
        GltfJson gltf = source.gltf;
        boolean hasDefault = gltf.scene().isPresent() && !gltf.scenes().isEmpty();
        List<SceneJson> candidates =
                hasDefault ? List.of(GltfJson.item(gltf.scenes(), gltf.scene().get(), "scene")) : gltf.scenes();
        for (SceneJson scene : candidates) {
            List<Integer> nodes = skeleton.under(scene.nodes());
            if (hasMesh(gltf, nodes)) {
                if (candidates.size() > 1) {
                    source.unused.add("its scenes other than scene " + candidates.indexOf(scene));
                }
                return nodes;
            }
        }
        List<Integer> all = skeleton.under(skeleton.roots());
        if (hasMesh(gltf, all) && hasDefault) {
            source.unused.add("the meshes outside its default scene");
        }
        if (!hasMesh(gltf, all) && !gltf.meshes().isEmpty()) {
            source.unused.add("meshes that no node shows");
        }
        return hasDefault ? skeleton.under(candidates.get(0).nodes()) : all;
    }

    private static boolean hasMesh(GltfJson gltf, List<Integer> nodes) {
        return nodes.stream().anyMatch(node -> gltf.nodes().get(node).mesh().isPresent());
    }
}
