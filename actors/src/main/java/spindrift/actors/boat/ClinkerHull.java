package spindrift.actors.boat;

import java.util.List;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/**
 * An open boat's hull of overlapping planks, with its waterline at y = 0.
 *
 * @param halfLengthM half the length at the waterline
 * @param halfBeamM half the beam at the gunwale
 * @param freeboardM the freeboard amidships
 * @param transom the transom's width, as a fraction of the beam
 */
record ClinkerHull(double halfLengthM, double halfBeamM, double freeboardM, double transom) {
    static final double PLANK_M = 0.02;

    private static final int STRAKES = 8;
    private static final int STATIONS = 28;
    private static final double DRAFT_M = Hull.ROWBOAT.draftM();

    /** Returns the starboard side's point at a station from -1 to 1 and a fraction of the girth from the keel. */
    Vec3 at(double station, double girth) {
        double sheerM = freeboardM + (station < 0 ? 0.24 : 0.12) * station * station;
        double y = (sheerM + DRAFT_M) * StrictMath.pow(girth, 1.9) - DRAFT_M;
        double plan = StrictMath.pow(Math.max(0, 1 - StrictMath.pow(Math.abs(station), 2.6)), 0.71);
        double tuck = station > 0 ? transom * Scalars.smoothstep(0.48, 1, girth) : 0;
        double reachM = halfLengthM + 0.3 * y - 0.3 * StrictMath.pow(1 - girth, 3) + 0.045;
        return new Vec3(
                halfBeamM * (1 - StrictMath.pow(1 - girth, 2.7)) * Scalars.mix(plan, 1, tuck), y, station * reachM);
    }

    /** Adds the outside, with the top strake and the gunwale in {@code trim}. */
    void planking(PartBuilder parts, Paint paint, Paint trim) {
        for (int strake = 0; strake < STRAKES; strake++) {
            double low = (double) strake / STRAKES;
            double high = (strake + 1.0) / STRAKES;
            GridMesh plank = new GridMesh(STATIONS + 1, 4, (i, j) -> {
                double station = HullLines.station((double) i / STATIONS);
                Vec3 edge = at(station, j == 3 ? high : low);
                Vec3 up = at(station, high).minus(at(station, low));
                Vec3 lap = new Vec3(up.y(), -up.x(), 0).normalized().times(PLANK_M);
                return j == 1 || j == 2 ? edge.plus(lap) : edge;
            });
            double tone = 0.88 + 0.12 * Hash.unit(Hash.of(8, strake));
            parts.paired().in(strake == STRAKES - 1 ? trim : paint.times(tone)).add(plank.flipped());
        }
        parts.paired()
                .in(Paint.TEAK)
                .bar(Shapes.curve(STATIONS, along -> at(HullLines.station(along), 1)), 0.07, 0.045);
        for (int end = -1; end <= (transom > 0 ? -1 : 1); end += 2) {
            double station = end;
            List<Vec3> post = Shapes.curve(10, up -> at(station, up).plus(Vec3.UP.times(0.09 * up)));
            parts.in(Paint.TEAK).add(Shapes.bar(post, new Vec3(0, 0.3, -station), 0.06, 0.09));
        }
    }

    /** Returns the side's point at a station and a height. */
    Vec3 atHeight(double station, double heightM) {
        return at(station, StrictMath.pow((heightM + DRAFT_M) / (at(station, 1).y() + DRAFT_M), 1 / 1.9));
    }

    /** Adds the inside of the planks. */
    void lining(PartBuilder parts) {
        for (int strake = 0; strake < STRAKES; strake++) {
            int below = strake;
            Paint wood = parts.paint().times(0.75 + 0.35 * Hash.unit(Hash.of(9, strake)));
            GridMesh.Surface<Vec3> plank = (along, up) ->
                    at(HullLines.station(along), (below + up) / STRAKES).plus(new Vec3(-0.008, 0.008, 0));
            parts.paired().in(wood).add(GridMesh.of(STATIONS, 1, plank));
        }
    }
}
