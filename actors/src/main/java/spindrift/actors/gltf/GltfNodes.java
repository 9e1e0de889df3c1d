package spindrift.actors.gltf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.actors.model.ModelNodes;
import spindrift.core.asset.Asset;
import spindrift.core.cache.Caches;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/** The named nodes and lights of a placed glTF model. It decodes the nodes and animations, but no mesh or texture. */
final class GltfNodes implements ModelNodes {
    private static final Function<Asset, NodeTree> TREES = Caches.memoizeWeakly(GltfNodes::read);

    /** A model's hierarchy. Where nodes share a name, {@code numbers} has the first. */
    private record NodeTree(
            Skeleton skeleton, List<AnimationClip> clips, Map<String, Integer> numbers, GltfLights lights) {}

    private final ModelPlacement placement;

    GltfNodes(ModelPlacement placement) {
        this.placement = placement;
    }

    private static NodeTree read(Asset asset) {
        GltfSource source = new GltfSource(GltfBundle.of(asset));
        Map<String, Integer> numbers = new LinkedHashMap<>();
        IntStream.range(0, source.gltf.nodes().size())
                .forEach(node ->
                        source.gltf.nodes().get(node).name().ifPresent(name -> numbers.putIfAbsent(name, node)));
        Skeleton skeleton = new Skeleton(source, List.of());
        GltfLights lights = new GltfLights(source, skeleton, DrawnScene.nodesOf(source, skeleton));
        return new NodeTree(skeleton, AnimationClip.readAll(source), numbers, lights);
    }

    /** Returns the model's lights in the world. It asks for its actor's pose only if it has any. */
    List<LocalLight> lightsAt(Supplier<Pose> actor, double sceneS) {
        NodeTree nodes = TREES.apply(placement.asset());
        if (nodes.lights().isEmpty()) {
            return List.of();
        }
        Pose origin = placement.originIn(actor.get());
        double scale = placement.scale();
        // A glTF model faces +z, so its +x is to port.
        Joint file = new Joint(
                origin.starboard().times(-scale),
                origin.up().times(scale),
                origin.forward().times(scale),
                origin.positionM());
        return nodes.lights().placed(file, AnimationClip.animated(nodes.clips(), placement.controlsAt(sceneS)));
    }

    @Override
    public List<String> names() {
        return List.copyOf(TREES.apply(placement.asset()).numbers().keySet());
    }

    @Override
    public Pose poseOf(String name, double sceneS) {
        NodeTree nodes = TREES.apply(placement.asset());
        int node = Objects.requireNonNull(nodes.numbers().get(name), name);
        Joint rest = nodes.skeleton().placed(node, Skeleton.Animated.AT_REST);
        Joint moved =
                nodes.skeleton().placed(node, AnimationClip.animated(nodes.clips(), placement.controlsAt(sceneS)));
        Pose actor = Pose.of(Vec3.ZERO, 0, 0, 0);
        // A glTF model faces +z, and an actor faces -z.
        Pose file = placement.originIn(actor).poseToWorld(Pose.of(Vec3.ZERO, 180, 0, 0));
        Vec3 atM = file.pointToWorld(moved.originM().times(placement.scale()));
        Optional<Pose> restAxes = axesOf(rest).map(file::poseToWorld);
        Optional<Pose> movedAxes = axesOf(moved).map(file::poseToWorld);
        if (restAxes.isEmpty() || movedAxes.isEmpty()) {
            return new Pose(atM, actor.forward(), actor.up());
        }
        UnaryOperator<Vec3> turn =
                axis -> movedAxes.get().directionToWorld(restAxes.get().directionToLocal(axis));
        return new Pose(atM, turn.apply(actor.forward()), turn.apply(actor.up()));
    }

    /** Returns a joint's rotation without its scale or shear. A node that is scaled to nothing has none. */
    private static Optional<Pose> axesOf(Joint joint) {
        Vec3 up = joint.z().cross(joint.y()).cross(joint.z());
        return up.length() > 0
                ? Optional.of(new Pose(Vec3.ZERO, joint.z().normalized(), up.normalized()))
                : Optional.empty();
    }
}
