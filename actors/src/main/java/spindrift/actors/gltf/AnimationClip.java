package spindrift.actors.gltf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spindrift.actors.gltf.GltfJson.AnimationJson;
import spindrift.actors.gltf.GltfJson.ChannelJson;
import spindrift.actors.gltf.GltfJson.TargetJson;
import spindrift.core.math.Scalars;

/** One looping animation. */
record AnimationClip(String name, Map<NodeProperty, AnimationChannel> channels, double lengthS) {
    static final String TRANSLATION = "translation";
    static final String ROTATION = "rotation";
    static final String SCALE = "scale";

    /** A property of a node. */
    record NodeProperty(int node, String path) {}

    static AnimationClip read(GltfSource source, int number) {
        AnimationJson animation = source.gltf.animations().get(number);
        Map<NodeProperty, AnimationChannel> channels = new HashMap<>();
        for (ChannelJson channel : animation.channels()) {
            Optional<Integer> node = channel.target().flatMap(TargetJson::node);
            String path = channel.target().flatMap(TargetJson::path).orElse("");
            if (node.isPresent() && List.of(TRANSLATION, ROTATION, SCALE).contains(path)) {
                reportIfFixed(source, node.get());
                channels.put(
                        new NodeProperty(node.get(), path),
                        new AnimationChannel(source, animation, channel, path.equals(ROTATION) ? 4 : 3));
            } else if (path.equals("weights")) {
                source.unused.add(SceneMeshes.MORPH_TARGETS);
            }
        }
        return new AnimationClip(
                animation.name().orElse(String.valueOf(number)),
                channels,
                channels.values().stream()
                        .mapToDouble(AnimationChannel::endS)
                        .max()
                        .orElse(0));
    }

    /** Reports an animated node that has a matrix, which glTF does not allow. The matrix is used. */
    static void reportIfFixed(GltfSource source, int node) {
        if (!GltfJson.item(source.gltf.nodes(), node, "node").matrix().isEmpty()) {
            source.unused.add("the animation of a node that has a matrix");
        }
    }

    Optional<double[]> valueOf(NodeProperty moved, double timeS) {
        return Optional.ofNullable(channels.get(moved))
                .map(channel -> channel.at(lengthS > 0 ? lengthS * Scalars.fract(timeS / lengthS) : 0));
    }
}
