package spindrift.actors.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;

/**
 * A box of the model's frame in which a builder adds nothing, such as a gun port.
 *
 * @param risePerM how much the box's top and bottom rise for each metre astern of its middle, to follow a deck's sheer
 */
public record Cutout(Box boxM, double risePerM) {
    /** Returns the convex pieces of a triangle that lie outside all the cutouts. Their corners are barycentric. */
    static List<List<Vec3>> remainder(List<Vec3> triangleM, List<Cutout> cutouts) {
        List<List<Vec3>> pieces = List.of(List.of(Shapes.X_AXIS, Vec3.UP, Shapes.Z_AXIS));
        for (Cutout cutout : cutouts) {
            List<Vec3> faces = cutout.faces(triangleM);
            pieces = pieces.stream().flatMap(piece -> outside(piece, faces)).toList();
        }
        return pieces;
    }

    /** Returns whether it may hold part of a triangle. */
    boolean mayCut(List<Vec3> triangleM) {
        return faces(triangleM).stream().allMatch(face -> face.x() < 0 || face.y() < 0 || face.z() < 0);
    }

    /** Returns, for each of its faces, how far outside that face the three corners of a triangle are. */
    private List<Vec3> faces(List<Vec3> triangleM) {
        Vec3 middleM = boxM.at(0.5, 0.5, 0.5);
        Vec3 halfM = boxM.high().minus(middleM);
        List<Vec3> faces = new ArrayList<>();
        for (Vec3 axis : List.of(Shapes.Z_AXIS, Vec3.UP, Shapes.X_AXIS)) {
            Vec3 sheared = axis.minus(Shapes.Z_AXIS.times(axis.y() * risePerM));
            Vec3 offM = new Vec3(
                    sheared.dot(triangleM.get(0).minus(middleM)),
                    sheared.dot(triangleM.get(1).minus(middleM)),
                    sheared.dot(triangleM.get(2).minus(middleM)));
            Vec3 reachM = new Vec3(1, 1, 1).times(axis.dot(halfM));
            faces.add(offM.minus(reachM));
            faces.add(offM.plus(reachM).times(-1));
        }
        return faces;
    }

    private static Stream<List<Vec3>> outside(List<Vec3> polygon, List<Vec3> faces) {
        List<List<Vec3>> pieces = new ArrayList<>();
        List<Vec3> rest = polygon;
        for (Vec3 face : faces) {
            pieces.add(clipped(rest, face));
            rest = clipped(rest, face.times(-1));
        }
        return pieces.stream().filter(piece -> piece.size() >= 3);
    }

    /** Returns the part of a convex polygon on the positive side of a face (Sutherland-Hodgman clipping). */
    private static List<Vec3> clipped(List<Vec3> polygon, Vec3 face) {
        List<Vec3> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vec3 from = polygon.get(i);
            Vec3 to = polygon.get((i + 1) % polygon.size());
            if (from.dot(face) > 0) {
                kept.add(from);
            }
            if ((from.dot(face) > 0) != (to.dot(face) > 0)) {
                kept.add(from.mix(to, from.dot(face) / (from.dot(face) - to.dot(face))));
            }
        }
        return kept;
    }
}
