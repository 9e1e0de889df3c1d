package spindrift.actors.gltf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.gltf.GltfJson.AnimationJson;
import spindrift.actors.gltf.GltfJson.ChannelJson;
import spindrift.actors.gltf.GltfJson.TargetJson;
import spindrift.core.math.Scalars;

/** One animation. Unless it loops, it holds its first pose before its start and its last after its end. */
record AnimationClip(String name, Map<NodeProperty, AnimationChannel> channels, double lengthS, boolean loops) {
    static final String TRANSLATION = "translation";
    static final String ROTATION = "rotation";
    static final String SCALE = "scale";
    static final String WEIGHTS = "weights";

    /** A property of a node. */
    record NodeProperty(int node, String path) {}

    private static AnimationClip read(GltfSource source, int number) {
        AnimationJson animation = source.gltf.animations().get(number);
        Map<NodeProperty, AnimationChannel> channels = new HashMap<>();
        for (ChannelJson channel : animation.channels()) {
            Optional<Integer> node = channel.target().flatMap(TargetJson::node);
            String path = channel.target().flatMap(TargetJson::path).orElse("");
            if (node.isPresent() && List.of(TRANSLATION, ROTATION, SCALE).contains(path)) {
                reportIfFixed(source, node.get());
                int components = path.equals(ROTATION) ? 4 : 3;
                channels.put(
                        new NodeProperty(node.get(), path),
                        new AnimationChannel(source, animation, channel, components));
            } else if (node.isPresent() && path.equals(WEIGHTS)) {
                weightsChannel(source, animation, channel, node.get())
                        .ifPresent(weights -> channels.put(new NodeProperty(node.get(), path), weights));
            }
        }
        DoubleStream endsS = channels.values().stream().mapToDouble(AnimationChannel::endS);
        String name = animation.name().orElse(String.valueOf(number));
        return new AnimationClip(name, channels, endsS.max().orElse(0), true);
    }

    /** Reads a node's morph weights, if they fit its mesh. Exporters leave them on meshes that have no targets. */
    private static Optional<AnimationChannel> weightsChannel(
            GltfSource source, AnimationJson animation, ChannelJson channel, int node) {
        try {
            int targets = MorphWeights.targetCount(source.gltf, node);
            return Optional.of(new AnimationChannel(source, animation, channel, targets, false));
        } catch (GltfException.DamagedDataException e) {
            source.unused.add("animated morph weights that do not fit their mesh or are damaged");
            return Optional.empty();
        }
    }

    static List<AnimationClip> readAll(GltfSource source) {
        return IntStream.range(0, source.gltf.animations().size())
                .mapToObj(number -> read(source, number))
                .toList();
    }

    /** Returns the values that an instance's controls give to a model's animated properties. */
    static Skeleton.Animated animated(List<AnimationClip> clips, List<Double> controls) {
        List<AnimationClip> playing = playing(clips, controls);
        return (node, path) -> playing.stream()
                .flatMap(clip -> clip.valueOf(node, path, controls.get(1)).stream())
                .findFirst();
    }

    /** Returns those of a model's clips that an instance's controls play. See {@link GltfModel}. */
    private static List<AnimationClip> playing(List<AnimationClip> clips, List<Double> controls) {
        if (controls.isEmpty()) {
            return List.of();
        }
        int number = controls.get(0).intValue();
        boolean loops = controls.size() < 3 || controls.get(2) != 0;
        return (number == GltfModel.EVERY_ANIMATION ? clips.stream() : Stream.of(clips.get(number)))
                .map(clip -> new AnimationClip(clip.name, clip.channels, clip.lengthS, loops))
                .toList();
    }

    /** Reports an animated node that has a matrix, which glTF does not allow. The matrix is used. */
    static void reportIfFixed(GltfSource source, int node) {
        if (!GltfJson.item(source.gltf.nodes(), node, "node").matrix().isEmpty()) {
            source.unused.add("the animation of a node that has a matrix");
        }
    }

    Optional<double[]> valueOf(int node, String path, double timeS) {
        return Optional.ofNullable(channels.get(new NodeProperty(node, path)))
                .map(channel -> channel.at(
                        loops && lengthS > 0
                                ? lengthS * Scalars.fract(timeS / lengthS)
                                : Scalars.clamp(timeS, 0, lengthS)));
    }
}
