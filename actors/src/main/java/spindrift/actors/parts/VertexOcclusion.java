package spindrift.actors.parts;

import java.util.Arrays;
import java.util.List;
import spindrift.core.math.Box;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

/** Bakes ambient occlusion for each vertex of a mesh, from depth maps rasterised from all directions. */
public final class VertexOcclusion {
    private static final int DIRECTIONS = 56;
    private static final int SIDE = 400;
    private static final double GOLDEN_ANGLE_DEG = 137.50776;
    /** The offset along the normal at which a vertex is tested, so that it does not occlude itself. */
    private static final double LIFT_TEXELS = 1.1;

    private final float[] depths = new float[SIDE * SIDE];
    private final float[] projected;

    /** Rasterises the mesh's depth map from one direction, centred on the mesh. */
    private VertexOcclusion(TriangleMesh mesh, Pose view, double texelM) {
        float[] positions = mesh.positions();
        projected = new float[positions.length];
        List<Vec3> axes = List.of(view.starboard(), view.up(), view.forward().times(-1));
        for (int axis = 0; axis < 3; axis++) {
            Vec3 scaled = axes.get(axis).times(1 / texelM);
            double offset = SIDE / 2.0 - scaled.dot(view.positionM());
            for (int i = 0; i < positions.length; i += 3) {
                projected[i + axis] = (float) (offset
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
    public static double[] skyVisibility(TriangleMesh mesh, List<Vec3> normals) {
        Box bounds = mesh.bounds();
        double texelM = bounds.high().minus(bounds.low()).length() / (SIDE - 8);
        double[] open = new double[normals.size()];
        double[] all = new double[normals.size()];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            double pitchDeg = StrictMath.toDegrees(StrictMath.asin((2.0 * direction + 1) / DIRECTIONS - 1));
            Pose view = Pose.of(bounds.at(0.5, 0.5, 0.5), GOLDEN_ANGLE_DEG * direction, pitchDeg, 0);
            VertexOcclusion map = new VertexOcclusion(mesh, view, texelM);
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
        int x = (int) Math.round(projected[at] + LIFT_TEXELS * normalX);
        int y = (int) Math.round(projected[at + 1] + LIFT_TEXELS * normalY);
        return projected[at + 2] + LIFT_TEXELS * normalZ >= depths[y * SIDE + x];
    }

    private void draw(int a, int b, int c) {
        int lowX = (int) Math.ceil(Math.min(projected[a], Math.min(projected[b], projected[c])));
        int highX = (int) Math.max(projected[a], Math.max(projected[b], projected[c]));
        int lowY = (int) Math.ceil(Math.min(projected[a + 1], Math.min(projected[b + 1], projected[c + 1])));
        int highY = (int) Math.max(projected[a + 1], Math.max(projected[b + 1], projected[c + 1]));
        float area = edge(a, b, projected[c], projected[c + 1]);
        for (int y = lowY; y <= highY; y++) {
            for (int x = lowX; x <= highX; x++) {
                float shareA = edge(b, c, x, y) / area;
                float shareB = edge(c, a, x, y) / area;
                float shareC = 1 - shareA - shareB;
                if (shareA >= 0 && shareB >= 0 && shareC >= 0) {
                    depths[y * SIDE + x] = Math.max(
                            depths[y * SIDE + x],
                            shareA * projected[a + 2] + shareB * projected[b + 2] + shareC * projected[c + 2]);
                }
            }
        }
    }

    private float edge(int from, int to, float x, float y) {
        return (projected[to] - projected[from]) * (y - projected[from + 1])
                - (projected[to + 1] - projected[from + 1]) * (x - projected[from]);
    }
}
