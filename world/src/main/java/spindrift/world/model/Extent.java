package spindrift.world.model;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import spindrift.engine.math.Box;
import spindrift.engine.math.Vec3;

/** Bounds a skinned model in any pose, from a box round the vertices of each joint. */
public final class Extent {
    private final Map<Integer, Box> boxes = new TreeMap<>();

    public Extent(List<Piece> pieces) {
        for (Piece piece : pieces) {
            for (int slot = 0; slot < piece.weights().length; slot++) {
                if (piece.weights()[slot] > 0) {
                    Vec3 pointM = piece.mesh().position(slot / 4);
                    boxes.merge((int) piece.joints()[slot], new Box(pointM, pointM), Extent::union);
                }
            }
        }
    }

    /** Returns the bounds for a set of joints, in the model's own frame. */
    public Box bentBy(List<Joint> joints) {
        return boxes.entrySet().stream()
                .map(entry -> moved(entry.getValue(), joints.get(entry.getKey())))
                .reduce(Extent::union)
                .orElse(new Box(Vec3.ZERO, Vec3.ZERO));
    }

    private static Box moved(Box box, Joint joint) {
        Vec3 half = box.high().minus(box.low()).times(0.5);
        Vec3 middle = joint.placed(box.at(0.5, 0.5, 0.5));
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
