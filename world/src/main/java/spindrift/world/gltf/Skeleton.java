package spindrift.world.gltf;

import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.engine.math.Vec3;
import spindrift.world.model.Joint;

/** A file's nodes and skins. It gives a joint for each node, and then one for each joint of each skin. */
final class Skeleton {
    /** A glTF model faces +z, and an actor faces -z. */
    private static final Joint ABOUT_FACE = new Joint(new Vec3(-1, 0, 0), Vec3.UP, new Vec3(0, 0, -1), Vec3.ZERO);

    private static final int NO_PARENT = -1;

    private record Bone(int node, Joint unbind) {}

    private final List<Node> nodes;
    private final int[] parents;
    /** Each parent comes before its children. */
    private final List<Integer> order = new ArrayList<>();

    private final List<Bone> bones = new ArrayList<>();
    private final List<Integer> firstBones = new ArrayList<>();

    Skeleton(Source source) {
        nodes = Source.listed(source.gltf.getNodes());
        parents = new int[nodes.size()];
        Arrays.fill(parents, NO_PARENT);
        for (int node = 0; node < parents.length; node++) {
            for (int child : Source.listed(nodes.get(node).getChildren())) {
                if (parents[child] != NO_PARENT) {
                    throw Flaw.damage("node " + child + " has two parents");
                }
                parents[child] = node;
            }
        }
        order.addAll(under(roots()));
        if (order.size() < nodes.size()) {
            throw Flaw.damage("a node is its own ancestor");
        }
        for (Skin skin : Source.listed(source.gltf.getSkins())) {
            firstBones.add(nodes.size() + bones.size());
            float[] unbinds =
                    skin.getInverseBindMatrices() == null ? null : source.floats(skin.getInverseBindMatrices());
            for (int i = 0; i < skin.getJoints().size(); i++) {
                bones.add(new Bone(skin.getJoints().get(i), unbinds == null ? Joint.STILL : matrix(unbinds, 16 * i)));
            }
        }
    }

    List<Integer> roots() {
        return IntStream.range(0, parents.length)
                .filter(node -> parents[node] == NO_PARENT)
                .boxed()
                .toList();
    }

    /** These nodes and all that descend from them. */
    List<Integer> under(List<Integer> tops) {
        List<Integer> found = new ArrayList<>(tops);
        for (int next = 0; next < found.size(); next++) {
            found.addAll(Source.listed(nodes.get(found.get(next)).getChildren()));
        }
        return found;
    }

    int firstJointOf(int skin) {
        return firstBones.get(skin);
    }

    List<Joint> joints(List<Clip> playing, double timeS) {
        Joint[] placed = new Joint[nodes.size()];
        for (int node : order) {
            placed[node] = (parents[node] == NO_PARENT ? ABOUT_FACE : placed[parents[node]])
                    .after(local(
                            node,
                            moved -> playing.stream()
                                    .flatMap(clip -> clip.valueOf(moved, timeS).stream())
                                    .findFirst()));
        }
        return Stream.concat(
                        Arrays.stream(placed), bones.stream().map(bone -> placed[bone.node()].after(bone.unbind())))
                .toList();
    }

    /** A node, and then each above it. */
    List<Integer> lineOf(int node) {
        return Stream.iterate(node, above -> above != NO_PARENT, below -> parents[below])
                .toList();
    }

    /** One node in the file's own axes. */
    Joint placed(int node, Function<Clip.Moved, Optional<double[]>> animated) {
        return lineOf(node).stream()
                .map(number -> local(number, animated))
                .reduce(Joint.STILL, (below, above) -> above.after(below));
    }

    private Joint local(int number, Function<Clip.Moved, Optional<double[]>> animated) {
        Node node = nodes.get(number);
        if (node.getMatrix() != null) {
            return matrix(node.getMatrix(), 0);
        }
        BiFunction<String, float[], double[]> value = (path, rest) -> animated.apply(new Clip.Moved(number, path))
                .orElseGet(() -> IntStream.range(0, rest.length)
                        .mapToDouble(i -> rest[i])
                        .toArray());
        double[] at = value.apply(
                Clip.TRANSLATION, Objects.requireNonNullElseGet(node.getTranslation(), node::defaultTranslation));
        double[] turn =
                value.apply(Clip.ROTATION, Objects.requireNonNullElseGet(node.getRotation(), node::defaultRotation));
        double[] scale = value.apply(Clip.SCALE, Objects.requireNonNullElseGet(node.getScale(), node::defaultScale));
        return new Joint(
                turned(new Vec3(scale[0], 0, 0), turn),
                turned(new Vec3(0, scale[1], 0), turn),
                turned(new Vec3(0, 0, scale[2]), turn),
                new Vec3(at[0], at[1], at[2]));
    }

    /** By a quaternion of any length. */
    private static Vec3 turned(Vec3 direction, double[] turn) {
        Vec3 axis = new Vec3(turn[0], turn[1], turn[2]);
        double square = axis.dot(axis) + turn[3] * turn[3];
        return square == 0
                ? direction
                : direction.plus(axis.cross(axis.cross(direction).plus(direction.times(turn[3])))
                        .times(2 / square));
    }

    /** From sixteen floats, column by column. */
    private static Joint matrix(float[] values, int first) {
        IntFunction<Vec3> column = at -> new Vec3(values[first + at], values[first + at + 1], values[first + at + 2]);
        return new Joint(column.apply(0), column.apply(4), column.apply(8), column.apply(12));
    }
}
