package spindrift.studio.atlas;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Writes polylines as JSON, with no more points or digits than a map can show. */
final class PolylineJson {
    private static final double TOLERANCE_M = 0.3;

    private PolylineJson() {}

    /** Rounds a value to the nearest multiple of {@code 1 / steps}. */
    static double rounded(double value, int steps) {
        return Math.rint(value * steps) / steps + 0.0;
    }

    static ArrayNode point(Vec2 placeM) {
        return JsonNodeFactory.instance.arrayNode().add(rounded(placeM.x(), 10)).add(rounded(placeM.z(), 10));
    }

    /** Writes polylines that are relative to an origin as world positions. */
    static void lines(ArrayNode into, List<List<Vec2>> lines, Vec2 originM) {
        for (List<Vec2> line : lines) {
            ArrayNode points = into.addArray();
            simplified(line).forEach(point -> points.add(point(originM.plus(point))));
        }
    }

    /** Simplifies a polyline (Douglas and Peucker, 1973). A tiny loop is kept whole, so that no rock vanishes. */
    private static List<Vec2> simplified(List<Vec2> line) {
        List<Vec2> kept = new ArrayList<>(List.of(line.get(0)));
        keepAfter(line, 0, line.size() - 1, kept);
        return kept.size() < 4 ? line : kept;
    }

    private static void keepAfter(List<Vec2> line, int first, int last, List<Vec2> kept) {
        int worst = first;
        double worstM = TOLERANCE_M;
        for (int index = first + 1; index < last; index++) {
            double offM = distanceM(line.get(index), line.get(first), line.get(last));
            if (offM > worstM) {
                worst = index;
                worstM = offM;
            }
        }
        if (worst == first) {
            kept.add(line.get(last));
        } else {
            keepAfter(line, first, worst, kept);
            keepAfter(line, worst, last, kept);
        }
    }

    /** Returns the distance from a point to a line segment. */
    static double distanceM(Vec2 pointM, Vec2 fromM, Vec2 toM) {
        Vec2 along = toM.minus(fromM);
        double share = Scalars.clamp(pointM.minus(fromM).dot(along) / Math.max(along.dot(along), 1e-12), 0, 1);
        return pointM.minus(fromM.plus(along.times(share))).length();
    }
}
