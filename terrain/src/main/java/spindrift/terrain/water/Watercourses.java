package spindrift.terrain.water;

import java.util.Arrays;
import java.util.List;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;

/**
 * An island's streams and lakes, as a map shows them.
 *
 * @param streams the centre line of each, from its spring down
 * @param lakeDepthM positive in a lake, and negative elsewhere
 */
public record Watercourses(List<List<Vec2>> streams, Grid lakeDepthM) {
    private static final float DRY_M = -0.5f;

    static Watercourses of(Grid landM, List<List<StreamPoint>> streams, List<Lake> lakes) {
        float[] depthsM = new float[landM.values().length];
        Arrays.fill(depthsM, DRY_M);
        for (Lake lake : lakes) {
            lake.cells().forEach(cell -> depthsM[cell] = (float) (lake.levelM() - landM.values()[cell]));
        }
        return new Watercourses(
                streams.stream()
                        .map(stream -> stream.stream().map(StreamPoint::atM).toList())
                        .toList(),
                landM.withValues(depthsM));
    }
}
