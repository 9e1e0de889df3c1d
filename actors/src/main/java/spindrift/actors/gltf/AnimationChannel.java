package spindrift.actors.gltf;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import spindrift.actors.gltf.GltfJson.AnimationJson;
import spindrift.actors.gltf.GltfJson.ChannelJson;
import spindrift.actors.gltf.GltfJson.KeysJson;

/** One property of one node over time, interpolated as glTF 2.0 specifies. */
final class AnimationChannel {
    /** The cosine above which quaternions are blended linearly. */
    private static final double NEARLY_PARALLEL = 0.9995;

    private final float[] timesS;
    private final float[] values;
    private final int components;
    private final boolean rotation;
    private final String interpolation;

    /** Reads a channel of scalars, vectors or, with four components, quaternions. */
    AnimationChannel(GltfSource source, AnimationJson animation, ChannelJson channel, int components) {
        this(source, animation, channel, components, components == 4);
    }

    AnimationChannel(
            GltfSource source, AnimationJson animation, ChannelJson channel, int components, boolean rotation) {
        this.rotation = rotation;
        KeysJson keys = GltfJson.item(animation.samplers(), channel.sampler(), "animation sampler");
        this.components = components;
        interpolation = keys.interpolation().orElse("LINEAR").toUpperCase(Locale.ROOT);
        if (!List.of("LINEAR", "STEP", "CUBICSPLINE").contains(interpolation)) {
            source.unused.add("the unknown interpolation '" + interpolation + "' (it is played as LINEAR)");
        }
        long count = source.accessor(keys.input())
                .requireComponents("key times", 1, 1)
                .checkedCount();
        AccessorData output = source.accessor(keys.output());
        if (count == 0 || (long) output.count * output.components != count * components * (isCubic() ? 3 : 1)) {
            throw GltfException.damaged("an animation's keys and values differ in number");
        }
        timesS = source.keys(keys.input());
        values = source.keys(keys.output());
        if (IntStream.range(1, timesS.length).anyMatch(key -> timesS[key] < timesS[key - 1])) {
            source.unused.add("animation keys whose times are out of order");
        }
    }

    private boolean isCubic() {
        return interpolation.equals("CUBICSPLINE");
    }

    /** Returns whether any two keys have different values. */
    boolean changes() {
        return IntStream.range(1, timesS.length).anyMatch(key -> !Arrays.equals(valueOf(key), valueOf(0)));
    }

    double startS() {
        return timesS[0];
    }

    double endS() {
        return timesS[timesS.length - 1];
    }

    /** Returns the value at a time, holding the first and last keys. A rotation is not normalised. */
    double[] at(double timeS) {
        int found = Arrays.binarySearch(timesS, (float) timeS);
        int key = found >= 0 ? found : -found - 2;
        if (key < 0 || key == timesS.length - 1 || interpolation.equals("STEP") || timesS[key + 1] <= timesS[key]) {
            return valueOf(Math.max(key, 0));
        }
        double spanS = (double) timesS[key + 1] - timesS[key];
        double t = (timeS - timesS[key]) / spanS;
        double[] from = valueOf(key);
        double[] to = valueOf(key + 1);
        if (isCubic()) {
            double rise = t * t * (3 - 2 * t);
            double[] tangents = sum(
                    element(3 * key + 2), spanS * t * (1 - t) * (1 - t), element(3 * key + 3), spanS * t * t * (t - 1));
            return sum(sum(from, 1 - rise, to, rise), 1, tangents, 1);
        }
        return rotation ? slerp(from, to, t) : sum(from, 1 - t, to, t);
    }

    private static double[] slerp(double[] from, double[] to, double t) {
        double cosine = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3];
        double side = cosine < 0 ? -1 : 1;
        if (side * cosine > NEARLY_PARALLEL) {
            return sum(from, 1 - t, to, side * t);
        }
        double angle = StrictMath.acos(side * cosine);
        return sum(from, StrictMath.sin((1 - t) * angle), to, side * StrictMath.sin(t * angle));
    }

    /** Returns a key's value, which for a cubic key is stored between its two tangents. */
    private double[] valueOf(int key) {
        return element(isCubic() ? 3 * key + 1 : key);
    }

    private double[] element(int number) {
        return IntStream.range(0, components)
                .mapToDouble(i -> values[components * number + i])
                .toArray();
    }

    private static double[] sum(double[] first, double firstShare, double[] second, double secondShare) {
        return IntStream.range(0, first.length)
                .mapToDouble(i -> firstShare * first[i] + secondShare * second[i])
                .toArray();
    }
}
