package spindrift.actors.gltf;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.actors.gltf.ExtensionsJson.InstancingJson;
import spindrift.actors.gltf.GltfJson.NodeJson;
import spindrift.actors.model.Joint;

/** The copies of a node's mesh that EXT_mesh_gpu_instancing places. */
record MeshInstances(GltfSource source, Map<String, Integer> attributes) {
    private static final List<String> TRANSFORMS = List.of("TRANSLATION", "ROTATION", "SCALE");

    static Optional<MeshInstances> of(GltfSource source, NodeJson node) {
        return node.extensions()
                .flatMap(ExtensionsJson::instancing)
                .map(InstancingJson::attributes)
                .filter(attributes -> !attributes.isEmpty() && node.skin().isEmpty())
                .map(attributes -> new MeshInstances(source, attributes));
    }

    int count() {
        return attributes.values().stream()
                .mapToInt(accessor -> source.accessor(accessor).checkedCount())
                .min()
                .orElseThrow();
    }

    /** Returns each copy's transform, relative to the node. */
    List<Joint> transforms() {
        attributes.keySet().stream()
                .filter(name -> !TRANSFORMS.contains(name))
                .forEach(name -> source.unused.add("the instance attribute " + name));
        return IntStream.range(0, count())
                .mapToObj(copy -> Skeleton.composed(
                        valueOf("TRANSLATION", copy, 0, 0, 0),
                        valueOf("ROTATION", copy, 0, 0, 0, 1),
                        valueOf("SCALE", copy, 1, 1, 1)))
                .toList();
    }

    private double[] valueOf(String name, int copy, float... fallback) {
        float[] values = fallback.clone();
        Integer accessor = attributes.get(name);
        if (accessor != null) {
            source.accessor(accessor)
                    .requireComponents(name, values.length, values.length)
                    .copy(copy, values, 0, values.length);
        }
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }
}
