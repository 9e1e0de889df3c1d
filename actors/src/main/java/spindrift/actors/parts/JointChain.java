package spindrift.actors.parts;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * Consecutive joints that bend a rope which is built straight. There is one at each end of each link.
 *
 * @param first the number of the joint at {@code fromM}
 */
public record JointChain(Vec3 fromM, Vec3 toM, int links, int first) {
    /** Returns the number of the joint at {@code toM}. */
    public int last() {
        return first + links;
    }

    public double lengthM() {
        return fromM.distanceTo(toM);
    }

    /** Returns the joint of a point at rest, by how far along the rope it is. */
    public double jointAt(Vec3 pointM) {
        Vec3 run = toM.minus(fromM);
        return first + links * Scalars.clamp(pointM.minus(fromM).dot(run) / run.dot(run), 0, 1);
    }

    /** Returns the joints that lay the rope along a path, which takes the fraction of the way along it. */
    public List<Joint> along(DoubleFunction<Vec3> path) {
        List<Vec3> nodesM = Shapes.curve(links, path);
        Vec3 rest = toM.minus(fromM).normalized();
        return IntStream.rangeClosed(0, links)
                .mapToObj(node -> {
                    Vec3 span = nodesM.get(Math.min(node + 1, links)).minus(nodesM.get(Math.max(node - 1, 0)));
                    Vec3 tangent = span.length() > 0 ? span.normalized() : rest;
                    return turning(fromM.mix(toM, (double) node / links), rest, nodesM.get(node), tangent);
                })
                .toList();
    }

    /** Returns the joint that moves a pivot to a point, with the least rotation from one unit vector to another. */
    public static Joint turning(Vec3 pivotM, Vec3 from, Vec3 atM, Vec3 to) {
        // Two reflections make the rotation: one in the plane across the first vector, and one across the bisector.
        Vec3 sum = from.plus(to);
        Vec3 bisector = sum.length() > 1e-6 ? sum.normalized() : Shapes.perpendicular(from);
        UnaryOperator<Vec3> turn = vector -> reflected(reflected(vector, from), bisector);
        return new Joint(
                turn.apply(Shapes.X_AXIS),
                turn.apply(Vec3.UP),
                turn.apply(Shapes.Z_AXIS),
                atM.minus(turn.apply(pivotM)));
    }

    private static Vec3 reflected(Vec3 vector, Vec3 normal) {
        return vector.minus(normal.times(2 * vector.dot(normal)));
    }
}
