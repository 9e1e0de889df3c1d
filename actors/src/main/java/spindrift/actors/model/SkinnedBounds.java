package spindrift.actors.model;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;

/** Bounds a skinned model in any pose, from a box round the vertices of each joint. */
public final class SkinnedBounds {
    private final Map<Integer, Box> boxes = new TreeMap<>();

    public SkinnedBounds(List<Submesh> submeshes) {
        for (Submesh submesh : submeshes) {
            for (int slot = 0; slot < submesh.weights().length; slot++) {
                if (submesh.weights()[slot] > 0) {
                    Vec3 pointM = submesh.mesh().position(slot / 4);
                    boxes.merge((int) submesh.joints()[slot], new Box(pointM, pointM), SkinnedBounds::union);
                }
            }
        }
    }

    /** Returns the bounds for a set of joints, in the model's own frame. */
    public Box posedBy(List<Joint> joints) {
        return boxes.entrySet().stream()
                .map(entry -> moved(entry.getValue(), joints.get(entry.getKey())))
                .reduce(SkinnedBounds::union)
                .orElse(new Box(Vec3.ZERO, Vec3.ZERO));
    }

    private static Box moved(Box box, Joint joint) {
        Vec3 half = box.high().minus(box.low()).times(0.5);
        Vec3 middle = joint.transformPoint(box.at(0.5, 0.5, 0.5));
        Vec3 reach = unsigned(joint.x())
                .times(half.x())
                .plus(unsigned(joint.y()).times(half.y()))
                .plus(unsigned(joint.z()).times(half.z()));
        return new Box(middle.minus(reach), middle.plus(reach));
    }

    private static Vec3 unsigned(Vec3 axis) {
        return new Vec3(Math.abs(axis.x()), Math.abs(axis.y()), Math.abs(axis.z()));
    }

    private static Box union(Box first, Box second) {
        return new Box(each(first.low(), second.low(), Math::min), each(first.high(), second.high(), Math::max));
    }

    private static Vec3 each(Vec3 a, Vec3 b, DoubleBinaryOperator pick) {
        return new Vec3(
                pick.applyAsDouble(a.x(), b.x()), pick.applyAsDouble(a.y(), b.y()), pick.applyAsDouble(a.z(), b.z()));
    }
}
