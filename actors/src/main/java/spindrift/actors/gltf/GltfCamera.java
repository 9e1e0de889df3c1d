package spindrift.actors.gltf;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.gltf.ExtensionsJson.PointerJson;
import spindrift.actors.gltf.GltfJson.AnimationJson;
import spindrift.actors.gltf.GltfJson.CameraJson;
import spindrift.actors.gltf.GltfJson.ChannelJson;
import spindrift.actors.gltf.GltfJson.NodeJson;
import spindrift.actors.gltf.GltfJson.PerspectiveJson;
import spindrift.actors.gltf.GltfJson.TargetJson;
import spindrift.actors.model.Joint;
import spindrift.core.camera.CameraPose;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** One animated perspective camera of a glTF file, with its parent nodes. Animations play once, and then hold. */
public final class GltfCamera {
    /** The times of the first and the last key that move a camera, in the file's seconds. */
    public record KeyTimes(double firstS, double lastS) {}

    /** The precision of a focal length. It is near a float's, and makes 35 mm read back as 35. */
    private static final MathContext LENS_DIGITS = new MathContext(6);

    /** The smallest scale at which an axis has a direction. */
    private static final double FLAT = 1e-12;

    private final Path file;
    private final Skeleton skeleton;
    private final int node;
    private final int camera;
    private final PerspectiveJson lens;
    private final Optional<String> warning;

    /** The animation channels, by the JSON pointer of the property that each animates. */
    private final Map<String, AnimationChannel> channels = new HashMap<>();

    GltfCamera(Path file, GltfSource source, Optional<String> name, Optional<String> animation) {
        this.file = file;
        skeleton = new Skeleton(source, List.of());
        node = choose(source.gltf, name);
        camera = source.gltf.nodes().get(node).camera().orElseThrow();
        lens = cameraOf(source.gltf, node)
                .perspective()
                .orElseThrow(() -> new GltfException("has an orthographic camera. Make it a perspective one."));
        readChannels(source, playing(source.gltf, animation));
        warning = source.unused.warning();
        // Evaluate once, so that errors in the nodes are reported with the file's name.
        poseAt(0);
        lensMmAt(0, 1);
    }

    /** Returns a camera's node, chosen by the name of the node, the camera or an ancestor. */
    private int choose(GltfJson gltf, Optional<String> name) {
        List<NodeJson> nodes = gltf.nodes();
        List<Integer> all = IntStream.range(0, nodes.size())
                .filter(number -> nodes.get(number).camera().isPresent())
                .boxed()
                .toList();
        if (all.isEmpty()) {
            throw new GltfException("has no camera. In Blender, tick Include > Cameras when you export it.");
        }
        Function<Integer, String> nodeName = number -> nodes.get(number).name().orElse(number.toString());
        String names = all.stream().map(nodeName).collect(Collectors.joining("', '", "'", "'"));
        if (name.isEmpty()) {
            if (all.size() > 1) {
                throw new GltfException(
                        "has the cameras " + names + ". Choose one: camera: '" + nodeName.apply(all.get(0)) + "'");
            }
            return all.get(0);
        }
        Predicate<Integer> isNamed = nodeName.andThen(name.get()::equals)::apply;
        return Stream.<Predicate<Integer>>of(
                        isNamed,
                        number -> name.equals(cameraOf(gltf, number).name()),
                        number -> skeleton.ancestryOf(number).stream().anyMatch(isNamed))
                .flatMap(fits -> all.stream().filter(fits))
                .findFirst()
                .orElseThrow(() -> new GltfException("has no camera '" + name.get() + "'. It has " + names + "."));
    }

    private static CameraJson cameraOf(GltfJson gltf, int node) {
        return GltfJson.item(gltf.cameras(), gltf.nodes().get(node).camera().orElseThrow(), "camera");
    }

    /** Returns the named animation, or else all of them, since Blender writes one for each object. */
    private static List<AnimationJson> playing(GltfJson gltf, Optional<String> name) {
        List<AnimationJson> all = gltf.animations();
        List<String> names = IntStream.range(0, all.size())
                .mapToObj(number -> all.get(number).name().orElse(String.valueOf(number)))
                .toList();
        if (name.isPresent() && !names.contains(name.get())) {
            throw new GltfException("has no animation '" + name.get() + "'. It has "
                    + (names.isEmpty() ? "none." : "'" + String.join("', '", names) + "'."));
        }
        return name.map(wanted -> List.of(all.get(names.indexOf(wanted)))).orElse(all);
    }

    /** Reads the channels that affect the camera. Where two animate one property, the first wins. */
    private void readChannels(GltfSource source, List<AnimationJson> playing) {
        Map<String, Integer> components = new HashMap<>(Map.of(lensPointer("yfov"), 1, lensPointer("aspectRatio"), 1));
        for (int number : skeleton.ancestryOf(node)) {
            components.put(nodePointer(number, AnimationClip.TRANSLATION), 3);
            components.put(nodePointer(number, AnimationClip.ROTATION), 4);
            components.put(nodePointer(number, AnimationClip.SCALE), 3);
        }
        for (AnimationJson animation : playing) {
            for (ChannelJson channel : animation.channels()) {
                String pointer = channel.target().flatMap(GltfCamera::pointerOf).orElse("");
                Integer count = components.get(pointer);
                if (count != null && channels.containsKey(pointer)) {
                    source.unused.add("a second animation that moves the camera (choose one with animation:)");
                } else if (count != null) {
                    channel.target()
                            .flatMap(TargetJson::node)
                            .ifPresent(moved -> AnimationClip.reportIfFixed(source, moved));
                    channels.put(pointer, new AnimationChannel(source, animation, channel, count));
                }
            }
        }
    }

    private static Optional<String> pointerOf(TargetJson target) {
        return target.node()
                .map(number -> nodePointer(number, target.path().orElse("")))
                .or(() -> target.extensions().flatMap(ExtensionsJson::pointer).flatMap(PointerJson::pointer));
    }

    private static String nodePointer(int number, String path) {
        return "/nodes/" + number + "/" + path;
    }

    private String lensPointer(String property) {
        return "/cameras/" + camera + "/perspective/" + property;
    }

    /** Samples a channel at a float time, so that a frame hits its own key and blends nothing across a cut. */
    private Optional<double[]> valueOf(String pointer, double timeS) {
        return Optional.ofNullable(channels.get(pointer)).map(channel -> channel.at((float) timeS));
    }

    /** Returns a warning of what cannot be used, to complete a sentence that starts with the file's name. */
    public Optional<String> warning() {
        return warning;
    }

    /** Returns the keys' time range, or nothing if no key moves or zooms the camera. */
    public Optional<KeyTimes> keyTimes() {
        return channels.values().stream()
                .filter(AnimationChannel::changes)
                .map(channel -> new KeyTimes(channel.startS(), channel.endS()))
                .reduce((one, other) ->
                        new KeyTimes(Math.min(one.firstS, other.firstS), Math.max(one.lastS, other.lastS)));
    }

    /** Returns the pose. A glTF camera looks along -z with y up, as a pose does. Scale affects only its position. */
    public Pose poseAt(double timeS) {
        Joint placed = skeleton.placed(node, (number, path) -> valueOf(nodePointer(number, path), timeS));
        Vec3 right = placed.y().cross(placed.z());
        if (!(right.length() > FLAT * FLAT && Double.isFinite(right.length()))) {
            throw error("is scaled to nothing", timeS);
        }
        Vec3 forward = placed.z().normalized().times(-1);
        return new Pose(placed.originM(), forward, right.cross(forward).normalized());
    }

    /** Returns the focal length with the same horizontal view. The default aspect applies if the file has none. */
    public double lensMmAt(double timeS, double defaultAspect) {
        double heightRadians =
                valueOf(lensPointer("yfov"), timeS).map(value -> value[0]).orElseGet(() -> (double) lens.yfov());
        double aspect = valueOf(lensPointer("aspectRatio"), timeS)
                .map(value -> value[0])
                .orElseGet(() -> lens.aspectRatio() > 0 ? (double) lens.aspectRatio() : defaultAspect);
        if (!(heightRadians > FLAT && heightRadians < Math.PI && aspect > FLAT)) {
            throw error("has an impossible field of view", timeS);
        }
        return BigDecimal.valueOf(CameraPose.SENSOR_WIDTH_MM / 2 / (aspect * StrictMath.tan(heightRadians / 2)))
                .round(LENS_DIGITS)
                .doubleValue();
    }

    private BadInputException error(String problem, double timeS) {
        return new BadInputException(String.format(
                Locale.ROOT, "The camera in %s %s at %.3f s. Mend it, and export it again.", file, problem, timeS));
    }
}
