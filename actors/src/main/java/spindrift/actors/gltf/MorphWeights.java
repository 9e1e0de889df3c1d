package spindrift.actors.gltf;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import spindrift.actors.gltf.AnimationClip.NodeProperty;
import spindrift.actors.gltf.GltfJson.NodeJson;

/** The morph weights of a model's nodes, in one list. */
final class MorphWeights {
    /** The most targets that a mesh may have. The vertex shader reads them all. */
    private static final int MAX_TARGETS = 1024;

    // The limits for a whole model. A vertex counts once for each target.
    private static final long MAX_MORPHED_VERTICES = 8_000_000;
    private static final int MAX_WEIGHTS = 100_000;

    private record MorphedNode(int node, List<Double> atRest) {}

    private final GltfSource source;
    private final Set<NodeProperty> animatedProperties;
    private final List<MorphedNode> nodes = new ArrayList<>();
    private int count;
    private long morphedVertices;

    MorphWeights(GltfSource source, List<AnimationClip> clips) {
        this.source = source;
        animatedProperties = clips.stream()
                .flatMap(clip -> clip.channels().keySet().stream())
                .collect(Collectors.toSet());
    }

    /** Returns the number of morph targets in a node's mesh. */
    static int targetCount(GltfJson gltf, int node) {
        return GltfJson.item(gltf.nodes(), node, "node").mesh().stream()
                .flatMap(mesh -> GltfJson.item(gltf.meshes(), mesh, "mesh").primitives().stream())
                .mapToInt(primitive -> primitive.targets().size())
                .max()
                .orElse(0);
    }

    /** Adds a node's weights, and returns the index of the first. It adds nothing if they are always 0. */
    Optional<Integer> add(int number, List<MeshPrimitive> drawn) {
        NodeJson node = source.gltf.nodes().get(number);
        int targets = targetCount(source.gltf, number);
        if (targets == 0) {
            return Optional.empty();
        }
        List<Float> given = node.weights().isEmpty()
                ? source.gltf.meshes().get(node.mesh().orElseThrow()).weights()
                : node.weights();
        double[] atRest = source.unused.vector("list of morph weights", given, new double[targets]);
        if (Arrays.stream(atRest).allMatch(weight -> weight == 0)
                && !animatedProperties.contains(new NodeProperty(number, AnimationClip.WEIGHTS))) {
            return Optional.empty();
        }
        long vertices =
                drawn.stream().mapToLong(MeshPrimitive::morphedVertexCount).sum();
        if (targets > MAX_TARGETS
                || count + targets > MAX_WEIGHTS
                || morphedVertices + vertices > MAX_MORPHED_VERTICES) {
            source.unused.add("morph targets that are over the size limit");
            return Optional.empty();
        }
        nodes.add(new MorphedNode(number, Doubles.asList(atRest)));
        morphedVertices += vertices;
        count += targets;
        return Optional.of(count - targets);
    }

    float[] at(Skeleton.Animated animated) {
        return Floats.toArray(
                nodes.stream()
                        .flatMap(morphed -> animated
                                .valueOf(morphed.node, AnimationClip.WEIGHTS)
                                .map(Doubles::asList)
                                .orElse(morphed.atRest)
                                .stream())
                        .toList());
    }
}
