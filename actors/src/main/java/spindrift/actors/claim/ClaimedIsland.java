package spindrift.actors.claim;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.ground.Clearing;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;

/**
 * An island that is claimed at some time in a scene, and so has a flagstaff throughout it.
 *
 * @param ship the first ship that holds it or claims it, whose draw list has the staff
 * @param centreM its world position
 * @param buildings the clearings of the scene's buildings, which the staff keeps away from
 */
public record ClaimedIsland(String ship, Vec2 centreM, double radiusM, List<Clearing> buildings) {
    /** The radius of the staff's clearing. */
    private static final double GROUNDS_M = 20;

    /** How far the staff may stand from the middle of its clearing. */
    private static final double SHIFT_M = 9;

    private static final int SHIFT_RINGS = 4;

    private static final int SAMPLES = 161;
    private static final int BEARINGS = 24;
    private static final int SHORTLIST = 200;
    private static final int SIGHT_STEPS = 60;

    /** How far outside the island's radius the ships are that should see the flag. */
    private static final double OFFING_M = 250;

    /** The height of the flag's lower edge, and of the trees that may hide it. */
    private static final double FLAG_M = 13;

    private static final double TREES_M = 12;

    /** The height above which the ground is clear of the surf, and can bear trees. */
    private static final double DRY_M = 4;

    public ClaimedIsland {
        buildings = List.copyOf(buildings);
    }

    /** Returns whether a claim with this centre is on this island. */
    public boolean isAt(Vec2 otherM) {
        return centreM.distanceTo(otherM) < 1;
    }

    /**
     * Returns the clearing around the staff, or nothing if there is no land here. Its place is level, stands above the
     * ground around it, and looks large from as much of the sea as possible. It depends only on the coarse heights,
     * which no clearing changes.
     */
    public Optional<Clearing> site(TerrainQuery terrain) {
        Grid heightM = Grid.sample(
                1.3 * radiusM, SAMPLES, localM -> terrain.heightM(centreM.plus(localM), TerrainQuery.Detail.COARSE));
        return IntStream.range(0, heightM.values().length)
                .filter(index -> heightM.values()[index] > 0)
                .mapToObj(heightM::positionOf)
                .map(localM -> Map.entry(localM, fitness(heightM, localM)))
                .sorted(Map.Entry.<Vec2, Double>comparingByValue().reversed())
                .limit(SHORTLIST)
                .max(Comparator.comparingDouble(place -> place.getValue() * visibility(heightM, place.getKey())))
                .map(place -> new Clearing(centreM.plus(place.getKey()), GROUNDS_M, Clearing.ClearingKind.MEADOW));
    }

    /** Returns the foot of the staff: the highest level place near the middle of its clearing, on the exact ground. */
    public Optional<Vec3> footM(TerrainQuery terrain) {
        ToDoubleFunction<Vec2> groundM = atM -> terrain.heightM(atM, TerrainQuery.Detail.FINE);
        ToDoubleFunction<Vec2> worthM = atM -> {
            DoubleSummaryStatistics underM = ring(atM, Flagstaff.STAY_REACH_M / 2, 8)
                    .mapToDouble(groundM)
                    .summaryStatistics();
            return 2 * underM.getMin() - underM.getMax();
        };
        return site(terrain)
                .flatMap(clearing -> IntStream.rangeClosed(0, SHIFT_RINGS)
                        .boxed()
                        .flatMap(step -> ring(clearing.centreM(), SHIFT_M * step / SHIFT_RINGS, Math.max(6 * step, 1)))
                        .max(Comparator.comparingDouble(worthM)))
                .map(atM -> atM.atHeight(groundM.applyAsDouble(atM)));
    }

    /** Returns a positive score for ground that is dry, level, prominent and free. */
    private double fitness(Grid heightM, Vec2 localM) {
        double ownM = heightM.at(localM);
        double roughM = ring(localM, Flagstaff.STAY_REACH_M + 1, 8)
                .mapToDouble(atM -> Math.abs(heightM.at(atM) - ownM))
                .max()
                .orElseThrow();
        double aroundM = ring(localM, 45, 8)
                .mapToDouble(atM -> Math.max(heightM.at(atM), 0))
                .average()
                .orElseThrow();
        boolean free = buildings.stream().allMatch(building -> building.outsideM(centreM.plus(localM)) > SHIFT_M);
        return (0.05 + Scalars.smoothstep(0, 2 * DRY_M, ownM))
                * (0.1 + Scalars.smoothstep(-2, 12, ownM - aroundM))
                / (1 + StrictMath.pow(roughM / 2.5, 4))
                * (free ? 1 : 1e-6);
    }

    /** Returns the sum of the flag's apparent sizes from a ring of ships, of those that the land and its trees do not hide. */
    private double visibility(Grid heightM, Vec2 localM) {
        Vec3 flagM = localM.atHeight(heightM.at(localM) + FLAG_M);
        return ring(Vec2.ZERO, radiusM + OFFING_M, BEARINGS)
                .map(shipM -> shipM.atHeight(DRY_M))
                .mapToDouble(eyeM -> (isInSight(heightM, flagM, eyeM) ? 1 : 0.01) / eyeM.distanceTo(flagM))
                .sum();
    }

    private static boolean isInSight(Grid heightM, Vec3 flagM, Vec3 eyeM) {
        return IntStream.range(1, SIGHT_STEPS)
                .mapToObj(step -> flagM.mix(eyeM, StrictMath.pow((double) step / SIGHT_STEPS, 2)))
                .allMatch(pointM -> {
                    double groundM = heightM.at(pointM.flat());
                    boolean wooded = groundM > DRY_M && pointM.flat().distanceTo(flagM.flat()) > GROUNDS_M;
                    return pointM.y() > groundM + (wooded ? TREES_M : 0);
                });
    }

    private static Stream<Vec2> ring(Vec2 middleM, double reachM, int count) {
        return IntStream.range(0, count)
                .mapToObj(index ->
                        middleM.plus(Vec2.ofBearing(360.0 * index / count).times(reachM)));
    }
}
