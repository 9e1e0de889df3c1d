package spindrift.world.query;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Island;

/** Finds places for a building on one island. Positions are world positions. */
public record IslandSites(Island island, TerrainQuery terrain) {
    private static final double STEP_M = Ground.CELL_M;

    /** The radius of the ground that a headland's building needs. */
    private static final double FOOTPRINT_M = 6;

    private static final int FOOTPRINT_SAMPLES = 8;

    /** The least height of a headland, unless the island is lower than twice this. */
    private static final double MIN_HEADLAND_M = 6;

    /** A headland lies within this angle of the bearing that is asked for, as seen from the island's centre. */
    private static final double SECTOR_DEG = 50;

    /** The metres seaward that a metre of height is worth, up to the height of a good cliff. */
    private static final double HEIGHT_WORTH = 1.5;

    private static final double GOOD_CLIFF_M = 25;

    /** The metres seaward that each metre of uneven ground, or of a crag nearby, costs beyond a fair amount. */
    private static final double RELIEF_COST = 6;

    private static final double CRAG_COST = 3;
    private static final double FAIR_RELIEF_M = 3;

    /** The ground that is searched for crags: this far to each side of the bearing, at these distances. */
    private static final double CLEAR_SECTOR_DEG = 120;

    private static final int CLEAR_SPOKES = 8;
    private static final List<Double> CLEAR_DISTANCES_M = List.of(12.0, 20.0, 30.0);

    /** Returns the highest point. */
    public Vec3 summitM() {
        return groundPoints().max(Comparator.comparingDouble(Vec3::y)).orElseThrow();
    }

    /** Returns raised ground far out towards a bearing, if there is any. It prefers a level place clear of crags. */
    public Optional<Vec3> headlandM(double bearingDeg) {
        Vec2 seaward = Vec2.ofBearing(bearingDeg);
        double lowestM = Math.min(MIN_HEADLAND_M, summitM().y() / 2);
        double sectorCosine = StrictMath.cos(StrictMath.toRadians(SECTOR_DEG));
        ToDoubleFunction<Vec3> reachM =
                pointM -> pointM.flat().minus(island.centreM()).dot(seaward);
        ToDoubleFunction<Vec3> worthM =
                pointM -> reachM.applyAsDouble(pointM) + HEIGHT_WORTH * Math.min(pointM.y(), GOOD_CLIFF_M);
        List<Vec3> ranked = groundPoints()
                .filter(pointM -> pointM.y() > Math.max(lowestM, 0))
                .filter(pointM -> reachM.applyAsDouble(pointM)
                        >= sectorCosine * pointM.flat().distanceTo(island.centreM()))
                .sorted(Comparator.comparingDouble(worthM).reversed())
                .toList();
        Optional<Vec3> best = Optional.empty();
        double bestM = Double.NEGATIVE_INFINITY;
        // Faults only lower a score, so the search ends at the first point that could not win without any.
        for (int rank = 0; rank < ranked.size() && worthM.applyAsDouble(ranked.get(rank)) > bestM; rank++) {
            Vec3 pointM = ranked.get(rank);
            double scoreM = worthM.applyAsDouble(pointM)
                    - RELIEF_COST * Math.max(reliefM(pointM) - FAIR_RELIEF_M, 0)
                    - CRAG_COST * Math.max(cragM(pointM, bearingDeg) - FAIR_RELIEF_M, 0);
            if (scoreM > bestM) {
                best = Optional.of(pointM);
                bestM = scoreM;
            }
        }
        return best;
    }

    /** Returns how far the ground rises beside a point, or between it and the sea. */
    private double cragM(Vec3 pointM, double seawardDeg) {
        return IntStream.rangeClosed(-CLEAR_SPOKES, CLEAR_SPOKES)
                .mapToObj(spoke -> Vec2.ofBearing(seawardDeg + CLEAR_SECTOR_DEG * spoke / CLEAR_SPOKES))
                .flatMap(out -> CLEAR_DISTANCES_M.stream().map(out::times))
                .mapToDouble(offsetM -> terrain.heightM(pointM.flat().plus(offsetM), Detail.FINE) - pointM.y())
                .max()
                .orElseThrow();
    }

    /** Returns the range of the ground's height under a building. */
    private double reliefM(Vec3 pointM) {
        DoubleSummaryStatistics heightsM = IntStream.range(0, FOOTPRINT_SAMPLES)
                .mapToObj(spoke ->
                        Vec2.ofBearing(360.0 * spoke / FOOTPRINT_SAMPLES).times(FOOTPRINT_M))
                .mapToDouble(offsetM -> terrain.heightM(pointM.flat().plus(offsetM), Detail.FINE))
                .summaryStatistics();
        heightsM.accept(pointM.y());
        return heightsM.getMax() - heightsM.getMin();
    }

    private Stream<Vec3> groundPoints() {
        int steps = (int) (island.spec().halfExtentM() / STEP_M);
        return IntStream.rangeClosed(-steps, steps)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(-steps, steps).mapToObj(column -> new Vec2(column, row)))
                .filter(cell -> cell.length() < steps)
                .map(cell -> island.centreM().plus(cell.times(STEP_M)))
                .map(atM -> atM.atHeight(terrain.heightM(atM, Detail.FINE)));
    }
}
