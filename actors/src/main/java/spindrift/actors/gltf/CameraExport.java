package spindrift.actors.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;

/**
 * Writes a camera as a glTF 2.0 file, with a key at every frame. glTF has this world's axes and units. A zoom is
 * animated by KHR_animation_pointer, which a reader may ignore.
 */
public final class CameraExport {
    /** The most frames to export. Beyond this, float times would separate frames poorly. */
    public static final int MAX_FRAMES = 1_000_000;

    private static final int FLOAT = 5126;

    /** The size of the file's header plus those of its two chunks. */
    private static final int HEADER_BYTES = 28;

    // The clipping planes, without which Blender would hide the horizon.
    private static final double NEAR_M = 0.1;
    private static final double FAR_M = 100_000;

    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final ByteArrayOutputStream numbers = new ByteArrayOutputStream();
    private final ObjectNode animation;
    private final boolean zooms;

    /** Builds the file's content. The first pose is at time 0. */
    public CameraExport(String name, List<CameraPose> poses, FrameRate rate, FrameSize size) {
        double aspect = (double) size.width() / size.height();
        List<double[]> positions = poses.stream()
                .map(CameraPose::position)
                .map(at -> new double[] {at.x(), at.y(), at.z()})
                .toList();
        List<double[]> rotations = rotationsOf(poses);
        List<double[]> views = poses.stream()
                .map(pose -> new double[] {2 * StrictMath.atan(pose.tanHalfWidth() / aspect)})
                .toList();
        zooms = views.stream().anyMatch(view -> view[0] != views.get(0)[0]);

        root.putObject("asset").put("version", "2.0").put("generator", "Spindrift");
        root.put("scene", 0).putArray("scenes").addObject().putArray("nodes").add(0);
        ObjectNode node = root.putArray("nodes").addObject().put("name", name).put("camera", 0);
        Arrays.stream(positions.get(0)).forEach(node.putArray(AnimationClip.TRANSLATION)::add);
        Arrays.stream(rotations.get(0)).forEach(node.putArray(AnimationClip.ROTATION)::add);
        ObjectNode camera = root.putArray("cameras").addObject().put("name", name);
        ObjectNode lens = camera.put("type", "perspective").putObject("perspective");
        lens.put("aspectRatio", aspect).put("yfov", views.get(0)[0]);
        lens.put("znear", NEAR_M).put("zfar", FAR_M);

        animation = root.putArray("animations").addObject().put("name", name);
        ObjectNode times = addAccessor(IntStream.range(0, poses.size())
                .mapToObj(frame -> new double[] {rate.secondsAt(frame)})
                .toList());
        times.putArray("min").add(0);
        times.putArray("max").add((double) (float) rate.secondsAt(poses.size() - 1L));
        addChannel(positions).put("node", 0).put("path", AnimationClip.TRANSLATION);
        addChannel(rotations).put("node", 0).put("path", AnimationClip.ROTATION);
        if (zooms) {
            root.putArray("extensionsUsed").add(GltfExtensions.ANIMATION_POINTER);
            addChannel(views)
                    .put("path", "pointer")
                    .putObject("extensions")
                    .putObject(GltfExtensions.ANIMATION_POINTER)
                    .put("pointer", "/cameras/0/perspective/yfov");
        }
        root.putArray("buffers").addObject().put("byteLength", numbers.size());
    }

    /** Returns whether the focal length changes. */
    public boolean zooms() {
        return zooms;
    }

    /** Returns a self-contained {@code .gltf} file. */
    public byte[] toText() {
        ObjectNode whole = root.deepCopy();
        String base64 = Base64.getEncoder().encodeToString(numbers.toByteArray());
        whole.withObject("/buffers/0").put("uri", "data:application/octet-stream;base64," + base64);
        return (whole.toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** Returns a {@code .glb} file. */
    public byte[] toBinary() {
        byte[] json = root.toString().getBytes(StandardCharsets.UTF_8);
        byte[] padding = " ".repeat(Math.floorMod(-json.length, Integer.BYTES)).getBytes(StandardCharsets.UTF_8);
        int length = HEADER_BYTES + json.length + padding.length + numbers.size();
        ByteBuffer file = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(GltfParser.GLB_MAGIC).putInt(2).putInt(length);
        file.putInt(json.length + padding.length).putInt(GltfParser.JSON_CHUNK);
        file.put(json).put(padding);
        file.putInt(numbers.size()).putInt(GltfParser.BINARY_CHUNK).put(numbers.toByteArray());
        return file.array();
    }

    /** Adds an animation channel, and returns its target for the caller to fill. The times are accessor 0. */
    private ObjectNode addChannel(List<double[]> values) {
        ArrayNode samplers = animation.withArrayProperty("samplers");
        int output = root.path("accessors").size();
        samplers.addObject().put("input", 0).put("output", output).put("interpolation", "LINEAR");
        addAccessor(values);
        ObjectNode channel = animation.withArrayProperty("channels").addObject();
        return channel.put("sampler", samplers.size() - 1).putObject("target");
    }

    private ObjectNode addAccessor(List<double[]> elements) {
        int components = elements.get(0).length;
        ByteBuffer bytes =
                ByteBuffer.allocate(Float.BYTES * components * elements.size()).order(ByteOrder.LITTLE_ENDIAN);
        elements.stream().flatMapToDouble(Arrays::stream).forEachOrdered(value -> bytes.putFloat((float) value));
        ArrayNode views = root.withArrayProperty("bufferViews");
        views.addObject().put("buffer", 0).put("byteOffset", numbers.size()).put("byteLength", bytes.capacity());
        numbers.writeBytes(bytes.array());
        return root.withArrayProperty("accessors")
                .addObject()
                .put("bufferView", views.size() - 1)
                .put("componentType", FLOAT)
                .put("count", elements.size())
                .put("type", components == 1 ? "SCALAR" : "VEC" + components);
    }

    /** Returns the quaternions, each with the sign nearer to the last, since Blender blends each component alone. */
    private static List<double[]> rotationsOf(List<CameraPose> poses) {
        List<double[]> rotations = new ArrayList<>();
        double[] last = {0, 0, 0, 1};
        for (CameraPose pose : poses) {
            double[] turn = quaternionOf(pose.right(), pose.up(), pose.forward().times(-1));
            double sign = turn[0] * last[0] + turn[1] * last[1] + turn[2] * last[2] + turn[3] * last[3] < 0 ? -1 : 1;
            last = Arrays.stream(turn).map(part -> sign * part).toArray();
            rotations.add(last);
        }
        return rotations;
    }

    /** Returns the quaternion of three axes. Each row is a multiple of it, most precise at the largest diagonal. */
    private static double[] quaternionOf(Vec3 x, Vec3 y, Vec3 z) {
        double[][] rows = {
            {1 + x.x() - y.y() - z.z(), x.y() + y.x(), x.z() + z.x(), y.z() - z.y()},
            {x.y() + y.x(), 1 - x.x() + y.y() - z.z(), y.z() + z.y(), z.x() - x.z()},
            {x.z() + z.x(), y.z() + z.y(), 1 - x.x() - y.y() + z.z(), x.y() - y.x()},
            {y.z() - z.y(), z.x() - x.z(), x.y() - y.x(), 1 + x.x() + y.y() + z.z()}
        };
        int best = IntStream.range(0, rows.length)
                .boxed()
                .max(Comparator.comparingDouble(row -> rows[row][row]))
                .orElseThrow();
        return Arrays.stream(rows[best])
                .map(part -> part / (2 * Math.sqrt(rows[best][best])))
                .toArray();
    }
}
