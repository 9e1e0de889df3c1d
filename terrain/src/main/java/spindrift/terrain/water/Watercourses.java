package spindrift.terrain.water;

import java.util.Arrays;
import java.util.List;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;

/** Streams and lakes for a map: each centre line from its spring down, and a depth that is negative outside lakes. */
public record Watercourses(List<List<Vec2>> streams, Grid lakeDepthM) {
    private static final float DRY_M = -0.5f;

    static Watercourses of(Grid landM, List<List<StreamPoint>> streams, List<Lake> lakes) {
        float[] depthsM = new float[landM.values().length];
        Arrays.fill(depthsM, DRY_M);
        for (Lake lake : lakes) {
            lake.cells().forEach(cell -> depthsM[cell] = (float) (lake.levelM() - landM.values()[cell]));
        }
        List<List<Vec2>> lines = streams.stream()
                .map(stream -> stream.stream().map(StreamPoint::atM).toList())
                .toList();
        return new Watercourses(lines, landM.withValues(depthsM));
    }
}
