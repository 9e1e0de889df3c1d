package spindrift.world.gltf;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import spindrift.engine.math.Scalars;

/** One animation, which repeats. */
record Clip(String name, Map<Moved, Channel> channels, double lengthS) {
    static final String TRANSLATION = "translation";
    static final String ROTATION = "rotation";
    static final String SCALE = "scale";

    /** A property of a node. */
    record Moved(int node, String path) {}

    static Clip read(Source source, int number) {
        Animation animation = source.gltf.getAnimations().get(number);
        Map<Moved, Channel> channels = new HashMap<>();
        for (AnimationChannel channel : Source.listed(animation.getChannels())) {
            Integer node = channel.getTarget().getNode();
            String path = channel.getTarget().getPath();
            if (node != null && List.of(TRANSLATION, ROTATION, SCALE).contains(path)) {
                channels.put(
                        new Moved(node, path),
                        new Channel(
                                source,
                                animation.getSamplers().get(channel.getSampler()),
                                path.equals(ROTATION) ? 4 : 3));
            }
        }
        return new Clip(
                Objects.toString(animation.getName(), String.valueOf(number)),
                channels,
                channels.values().stream().mapToDouble(Channel::endS).max().orElse(0));
    }

    Optional<double[]> valueOf(Moved moved, double timeS) {
        return Optional.ofNullable(channels.get(moved))
                .map(channel -> channel.at(lengthS > 0 ? lengthS * Scalars.fract(timeS / lengthS) : 0));
    }
}
