package spindrift.world.boat;

import java.util.Arrays;
import java.util.List;
import spindrift.engine.math.Box;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Triangles;

/** Bakes ambient occlusion for each vertex of a mesh, from depth maps rasterised from all directions. */
final class Occlusion {
    private static final int DIRECTIONS = 56;
    private static final int SIDE = 400;
    private static final double GOLDEN_ANGLE_DEG = 137.50776;
    /** The offset along the normal at which a vertex is tested, so that it does not occlude itself. */
    private static final double LIFT_TEXELS = 1.1;

    private final float[] heights = new float[SIDE * SIDE];
    private final float[] seen;

    /** Rasterises the mesh's depth map from one direction, centred on the mesh. */
    private Occlusion(Triangles mesh, Pose view, double texelM) {
        float[] positions = mesh.positions();
        seen = new float[positions.length];
        List<Vec3> axes = List.of(view.starboard(), view.up(), view.forward().times(-1));
        for (int axis = 0; axis < 3; axis++) {
            Vec3 scaled = axes.get(axis).times(1 / texelM);
            double offset = SIDE / 2.0 - scaled.dot(view.positionM());
            for (int i = 0; i < positions.length; i += 3) {
                seen[i + axis] = (float) (offset
                        + scaled.x() * positions[i]
                        + scaled.y() * positions[i + 1]
                        + scaled.z() * positions[i + 2]);
            }
        }
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i += 3) {
            draw(3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]);
        }
    }

    /** Returns each vertex's cosine-weighted fraction of unoccluded directions. */
    static double[] skyShares(Triangles mesh, List<Vec3> normals) {
        Box bounds = mesh.bounds();
        double texelM = bounds.high().minus(bounds.low()).length() / (SIDE - 8);
        double[] open = new double[normals.size()];
        double[] all = new double[normals.size()];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            double pitchDeg = StrictMath.toDegrees(StrictMath.asin((2.0 * direction + 1) / DIRECTIONS - 1));
            Pose view = Pose.of(bounds.at(0.5, 0.5, 0.5), GOLDEN_ANGLE_DEG * direction, pitchDeg, 0);
            Occlusion map = new Occlusion(mesh, view, texelM);
            Vec3 right = view.starboard();
            for (int i = 0; i < open.length; i++) {
                Vec3 normal = normals.get(i);
                double cosine = -normal.dot(view.forward());
                if (cosine > 0) {
                    all[i] += cosine;
                    open[i] += map.shows(3 * i, normal.dot(right), normal.dot(view.up()), cosine) ? cosine : 0;
                }
            }
        }
        Arrays.setAll(open, i -> open[i] / all[i]);
        return open;
    }

    private boolean shows(int at, double normalX, double normalY, double normalZ) {
        int x = (int) Math.round(seen[at] + LIFT_TEXELS * normalX);
        int y = (int) Math.round(seen[at + 1] + LIFT_TEXELS * normalY);
        return seen[at + 2] + LIFT_TEXELS * normalZ >= heights[y * SIDE + x];
    }

    private void draw(int a, int b, int c) {
        int lowX = (int) Math.ceil(Math.min(seen[a], Math.min(seen[b], seen[c])));
        int highX = (int) Math.max(seen[a], Math.max(seen[b], seen[c]));
        int lowY = (int) Math.ceil(Math.min(seen[a + 1], Math.min(seen[b + 1], seen[c + 1])));
        int highY = (int) Math.max(seen[a + 1], Math.max(seen[b + 1], seen[c + 1]));
        float area = edge(a, b, seen[c], seen[c + 1]);
        for (int y = lowY; y <= highY; y++) {
            for (int x = lowX; x <= highX; x++) {
                float shareA = edge(b, c, x, y) / area;
                float shareB = edge(c, a, x, y) / area;
                float shareC = 1 - shareA - shareB;
                if (shareA >= 0 && shareB >= 0 && shareC >= 0) {
                    heights[y * SIDE + x] = Math.max(
                            heights[y * SIDE + x], shareA * seen[a + 2] + shareB * seen[b + 2] + shareC * seen[c + 2]);
                }
            }
        }
    }

    private float edge(int from, int to, float x, float y) {
        return (seen[to] - seen[from]) * (y - seen[from + 1]) - (seen[to + 1] - seen[from + 1]) * (x - seen[from]);
    }
}
