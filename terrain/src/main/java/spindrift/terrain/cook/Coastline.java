package spindrift.terrain.cook;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;

/** Traces where a grid of heights crosses sea level, by marching squares. */
final class Coastline {
    private Coastline() {}

    /** Returns closed loops, all with the land on the same side. The grid's border must be under water. */
    static List<List<Vec2>> of(Grid heightM) {
        int side = heightM.side();
        float[] values = heightM.values();
        // An edge's number is twice the index of its first sample, plus 1 if it runs along z.
        TreeMap<Integer, Integer> nextEdges = new TreeMap<>();
        for (int cell = 0; cell < side * (side - 1) - 1; cell++) {
            int[] corners = {cell, cell + 1, cell + side + 1, cell + side};
            int[] edges = {2 * cell, 2 * (cell + 1) + 1, 2 * (cell + side), 2 * cell + 1};
            for (int i = 0; i < 4; i++) {
                if (values[corners[i]] <= 0 && values[corners[(i + 1) % 4]] > 0) {
                    int out = (i + 1) % 4;
                    while (values[corners[(out + 1) % 4]] > 0) {
                        out = (out + 1) % 4;
                    }
                    nextEdges.put(edges[i], edges[out]);
                }
            }
        }
        List<List<Vec2>> loops = new ArrayList<>();
        while (!nextEdges.isEmpty()) {
            List<Vec2> loop = new ArrayList<>();
            for (Integer edge = nextEdges.firstKey(); nextEdges.containsKey(edge); edge = nextEdges.remove(edge)) {
                loop.add(crossing(heightM, edge));
            }
            loops.add(List.copyOf(loop));
        }
        return loops;
    }

    static int[] quantise(List<Vec2> loop) {
        return loop.stream()
                .flatMapToInt(point ->
                        IntStream.of(SparseSurfaceNets.quantise(point.x()), SparseSurfaceNets.quantise(point.z())))
                .toArray();
    }

    static List<Vec2> dequantise(int[] steps) {
        return IntStream.range(0, steps.length / 2)
                .mapToObj(point -> new Vec2(steps[2 * point], steps[2 * point + 1]).times(SparseSurfaceNets.STEP_M))
                .toList();
    }

    private static Vec2 crossing(Grid heightM, int edge) {
        int from = edge / 2;
        int to = from + (edge % 2 == 0 ? 1 : heightM.side());
        double fraction = heightM.values()[from] / (heightM.values()[from] - heightM.values()[to]);
        return heightM.positionOf(from)
                .times(1 - fraction)
                .plus(heightM.positionOf(to).times(fraction));
    }
}
