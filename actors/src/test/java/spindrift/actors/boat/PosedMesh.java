package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.Submesh;
import spindrift.core.math.Vec3;

/** A model's triangles in one pose, for casting rays at. */
public record PosedMesh(List<List<Vec3>> triangles) {
    /** Skins an instance's model in its own frame, as the vertex shader does. Collapsed triangles are left out. */
    public static PosedMesh of(Model model, List<Double> controls) {
        List<Joint> joints = model.joints(controls);
        List<List<Vec3>> triangles = new ArrayList<>();
        for (Submesh part : model.submeshes()) {
            int[] indices = part.mesh().indices();
            for (int copy = 0; copy < part.copies(); copy++) {
                List<Joint> own = joints.subList(copy, joints.size());
                for (int i = 0; i < indices.length; i += 3) {
                    List<Vec3> corners = Arrays.stream(indices, i, i + 3)
                            .mapToObj(vertex -> skinned(part, vertex, own))
                            .toList();
                    if (!corners.get(0).equals(corners.get(1))) {
                        triangles.add(corners);
                    }
                }
            }
        }
        return new PosedMesh(triangles);
    }

    private static Vec3 skinned(Submesh part, int vertex, List<Joint> joints) {
        Vec3 restM = part.mesh().position(vertex);
        return joints.get((int) part.joints()[4 * vertex])
                .transformPoint(restM)
                .mix(
                        joints.get((int) part.joints()[4 * vertex + 1]).transformPoint(restM),
                        part.weights()[4 * vertex + 1]);
    }

    public Stream<Vec3> points() {
        return triangles.stream().flatMap(List::stream);
    }

    /** Returns the triangles that reach within a distance of a z. */
    public PosedMesh near(double zM, double reachM) {
        return new PosedMesh(triangles.stream()
                .filter(corners -> Math.max(
                                        corners.get(0).z(),
                                        Math.max(
                                                corners.get(1).z(),
                                                corners.get(2).z()))
                                > zM - reachM
                        && Math.min(
                                        corners.get(0).z(),
                                        Math.min(
                                                corners.get(1).z(),
                                                corners.get(2).z()))
                                < zM + reachM)
                .toList());
    }

    /** Returns where a segment first meets a triangle. */
    public Optional<Vec3> hit(Vec3 fromM, Vec3 toM) {
        Vec3 run = toM.minus(fromM);
        double nearest = 2;
        for (List<Vec3> corners : triangles) {
            Vec3 first = corners.get(1).minus(corners.get(0));
            Vec3 second = corners.get(2).minus(corners.get(0));
            Vec3 off = fromM.minus(corners.get(0));
            double volume = run.cross(second).dot(first);
            double u = run.cross(second).dot(off) / volume;
            double v = off.cross(first).dot(run) / volume;
            double along = off.cross(first).dot(second) / volume;
            if (u >= 0 && v >= 0 && u + v <= 1 && along >= 0) {
                nearest = Math.min(nearest, along);
            }
        }
        return nearest <= 1 ? Optional.of(fromM.mix(toM, nearest)) : Optional.empty();
    }
}
