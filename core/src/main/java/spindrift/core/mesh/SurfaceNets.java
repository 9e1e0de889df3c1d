package spindrift.core.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Vec3;

/**
 * Meshes the surface where a volume crosses zero (Gibson, "Constrained Elastic Surface Nets", 1998). Positive is
 * inside. The mesh is closed if the volume's border is all outside.
 */
public final class SurfaceNets {
    private static final int CORNERS = 8;

    private final Volume volume;
    private final float[] values;
    private final int[] cornerOffsets = new int[CORNERS];
    private final int[] vertexOfCell;
    private final List<Vec3> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    private SurfaceNets(Volume volume) {
        this.volume = volume;
        values = volume.values();
        vertexOfCell = new int[values.length];
        Arrays.setAll(cornerOffsets, c -> (c & 1) + ((c >> 1) & 1) * volume.stride(1) + (c >> 2) * volume.stride(2));
    }

    public static TriangleMesh mesh(Volume volume) {
        SurfaceNets nets = new SurfaceNets(volume);
        for (int z = 0; z < volume.count(2) - 1; z++) {
            for (int y = 0; y < volume.count(1) - 1; y++) {
                int start = z * volume.stride(2) + y * volume.stride(1);
                for (int cell = start; cell < start + volume.count(0) - 1; cell++) {
                    nets.visit(cell);
                }
            }
        }
        return TriangleMesh.of(nets.vertices, nets.indices.build().toArray());
    }

    private void visit(int cell) {
        int inside = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            inside |= values[cell + cornerOffsets[corner]] > 0 ? 1 << corner : 0;
        }
        if (inside == 0 || inside == 0xFF) {
            return;
        }
        vertexOfCell[cell] = vertices.size();
        vertices.add(volume.positionOf(cell).plus(meanCrossing(cell).times(volume.cellM())));
        for (int axis = 0; axis < 3; axis++) {
            if ((inside & 1) != ((inside >> (1 << axis)) & 1)) {
                joinAround(cell, axis, (inside & 1) == 1);
            }
        }
    }

    private Vec3 meanCrossing(int cell) {
        Vec3 sum = Vec3.ZERO;
        int crossings = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            for (int edge = 1; edge < CORNERS; edge *= 2) {
                float from = values[cell + cornerOffsets[corner]];
                float to = values[cell + cornerOffsets[corner | edge]];
                if ((from > 0) != (to > 0)) {
                    sum = sum.plus(cornerOf(corner)).plus(cornerOf(edge).times(from / (from - to)));
                    crossings++;
                }
            }
        }
        return sum.times(1.0 / crossings);
    }

    private static Vec3 cornerOf(int corner) {
        return new Vec3(corner & 1, (corner >> 1) & 1, corner >> 2);
    }

    /** Adds a quad between the four cells that share the edge from this cell's first corner along an axis. */
    private void joinAround(int cell, int axis, boolean facesForward) {
        int first = (axis + (facesForward ? 1 : 2)) % 3;
        int second = 3 - axis - first;
        if (volume.coordinate(cell, first) == 0 || volume.coordinate(cell, second) == 0) {
            return;
        }
        int own = vertexOfCell[cell];
        int opposite = vertexOfCell[cell - volume.stride(first) - volume.stride(second)];
        indices.add(own).add(vertexOfCell[cell - volume.stride(first)]).add(opposite);
        indices.add(own).add(opposite).add(vertexOfCell[cell - volume.stride(second)]);
    }
}
