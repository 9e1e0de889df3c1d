package spindrift.actors.gltf;

import com.google.common.collect.ImmutableList;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.actors.gltf.GltfJson.NodeJson;
import spindrift.actors.gltf.GltfJson.SkinJson;
import spindrift.actors.model.Joint;
import spindrift.core.math.Vec3;

/**
 * A file's nodes and skins. It gives a joint for each node, then one for each joint of each skin, and then one for each
 * instance of a mesh.
 */
final class Skeleton {
    /** A glTF model faces +z, and an actor faces -z. */
    private static final Joint HALF_TURN = new Joint(new Vec3(-1, 0, 0), Vec3.UP, new Vec3(0, 0, -1), Vec3.ZERO);

    private static final int NO_PARENT = -1;

    private record Bone(int node, Joint inverseBind) {}

    /** Gives the animated value of a node's property, if it has one. */
    interface Animated {
        Animated AT_REST = (node, path) -> Optional.empty();

        Optional<double[]> valueOf(int node, String path);
    }

    /** A node's transform at rest. It has a matrix, or else the other three. */
    private static final class RestTransform {
        final Optional<Joint> matrix;
        final double[] translation;
        final double[] rotation;
        final double[] scale;

        RestTransform(NodeJson node, UnusedParts unused) {
            matrix = Optional.of(unused.vector("matrix", node.matrix(), new double[16]))
                    .filter(values -> node.matrix().size() == values.length)
                    .map(Skeleton::matrix);
            translation = unused.vector(AnimationClip.TRANSLATION, node.translation(), 0, 0, 0);
            rotation = unused.vector(AnimationClip.ROTATION, node.rotation(), 0, 0, 0, 1);
            scale = unused.vector(AnimationClip.SCALE, node.scale(), 1, 1, 1);
        }
    }

    private final List<NodeJson> nodes;
    private final List<RestTransform> transforms;
    private final int[] parents;
    /** The nodes, ordered so that each parent comes before its children. */
    private final List<Integer> order;

    private final List<Bone> bones = new ArrayList<>();
    private final List<Integer> firstBones = new ArrayList<>();

    Skeleton(GltfSource source, List<SkinJson> skins) {
        nodes = source.gltf.nodes();
        transforms = nodes.stream()
                .map(node -> new RestTransform(node, source.unused))
                .toList();
        parents = new int[nodes.size()];
        Arrays.fill(parents, NO_PARENT);
        for (int node = 0; node < parents.length; node++) {
            for (int child : nodes.get(node).children()) {
                GltfJson.item(nodes, child, "node");
                if (parents[child] != NO_PARENT) {
                    throw GltfException.damaged("node " + child + " has two parents");
                }
                parents[child] = node;
            }
        }
        order = under(roots());
        if (order.size() < nodes.size()) {
            throw GltfException.damaged("a node is its own ancestor");
        }
        skins.forEach(skin -> addBones(source, skin));
    }

    private void addBones(GltfSource source, SkinJson skin) {
        firstBones.add(nodes.size() + bones.size());
        Optional<AccessorData> inverseBinds = skin.inverseBindMatrices()
                .map(number -> source.accessor(number).requireComponents("inverse bind matrices", 16, 16));
        if (inverseBinds.isPresent() && inverseBinds.get().count < skin.joints().size()) {
            throw GltfException.damaged("a skin has fewer inverse bind matrices than joints");
        }
        for (int i = 0; i < skin.joints().size(); i++) {
            int node = skin.joints().get(i);
            GltfJson.item(nodes, node, "node");
            bones.add(new Bone(node, inverseBinds.isPresent() ? matrixAt(inverseBinds.get(), i) : Joint.IDENTITY));
        }
    }

    List<Integer> roots() {
        return IntStream.range(0, parents.length)
                .filter(node -> parents[node] == NO_PARENT)
                .boxed()
                .toList();
    }

    /** Returns these nodes and all that descend from them, each once. */
    List<Integer> under(List<Integer> tops) {
        Traverser<Integer> tree =
                Traverser.forGraph(node -> GltfJson.item(nodes, node, "node").children());
        return ImmutableList.copyOf(tree.breadthFirst(tops));
    }

    int firstJointOf(int skin) {
        return GltfJson.item(firstBones, skin, "skin");
    }

    /** Adds joints that follow a node at fixed offsets, and returns the number of the first. */
    int addJoints(int node, List<Joint> offsets) {
        int first = nodes.size() + bones.size();
        offsets.forEach(offset -> bones.add(new Bone(node, offset)));
        return first;
    }

    List<Joint> joints(Animated animated) {
        Joint[] placed = new Joint[nodes.size()];
        for (int node : order) {
            placed[node] =
                    (parents[node] == NO_PARENT ? HALF_TURN : placed[parents[node]]).after(local(node, animated));
        }
        Stream<Joint> skinned = bones.stream().map(bone -> placed[bone.node()].after(bone.inverseBind()));
        return Stream.concat(Arrays.stream(placed), skinned).toList();
    }

    /** Returns a node followed by its ancestors. */
    List<Integer> ancestryOf(int node) {
        return Stream.iterate(node, above -> above != NO_PARENT, below -> parents[below])
                .toList();
    }

    /** Returns one node's world transform, in the file's own axes. */
    Joint placed(int node, Animated animated) {
        return ancestryOf(node).stream()
                .map(number -> local(number, animated))
                .reduce(Joint.IDENTITY, (below, above) -> above.after(below));
    }

    private Joint local(int number, Animated animated) {
        RestTransform rest = transforms.get(number);
        if (rest.matrix.isPresent()) {
            return rest.matrix.get();
        }
        double[] at = animated.valueOf(number, AnimationClip.TRANSLATION).orElse(rest.translation);
        double[] turn = animated.valueOf(number, AnimationClip.ROTATION).orElse(rest.rotation);
        double[] scale = animated.valueOf(number, AnimationClip.SCALE).orElse(rest.scale);
        return composed(at, turn, scale);
    }

    /** Returns the transform that scales, then rotates by a quaternion, and then translates. */
    static Joint composed(double[] at, double[] turn, double[] scale) {
        return new Joint(
                turned(new Vec3(scale[0], 0, 0), turn),
                turned(new Vec3(0, scale[1], 0), turn),
                turned(new Vec3(0, 0, scale[2]), turn),
                new Vec3(at[0], at[1], at[2]));
    }

    /** Rotates a direction by a quaternion of any length. */
    private static Vec3 turned(Vec3 direction, double[] turn) {
        Vec3 axis = new Vec3(turn[0], turn[1], turn[2]);
        double square = axis.dot(axis) + turn[3] * turn[3];
        Vec3 change = axis.cross(axis.cross(direction).plus(direction.times(turn[3])));
        return square == 0 ? direction : direction.plus(change.times(2 / square));
    }

    private static Joint matrixAt(AccessorData matrices, int element) {
        float[] values = new float[16];
        matrices.copy(element, values, 0, values.length);
        return matrix(
                IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray());
    }

    /** Converts a column-major 4 by 4 matrix. */
    private static Joint matrix(double[] values) {
        IntFunction<Vec3> column = at -> new Vec3(values[at], values[at + 1], values[at + 2]);
        return new Joint(column.apply(0), column.apply(4), column.apply(8), column.apply(12));
    }
}
