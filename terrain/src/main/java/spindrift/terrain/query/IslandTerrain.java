package spindrift.terrain.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import spindrift.core.cache.Caches;
import spindrift.core.ground.SeabedSample;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.LineSegment;
import spindrift.terrain.cook.CoarseHeightfield;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.cook.Levelling;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.WaveShelter;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;

/** The {@link TerrainQuery} of a set of islands. It computes an island's data when a query first needs it. */
public record IslandTerrain(
        Function<Vec2, List<Island>> islandsNear,
        Function<IslandSpec, Grid> fineHeights,
        Function<IslandSpec, IslandMeshes> meshes)
        implements TerrainQuery {
    /** The coarse seabed has been seen 4.5 m too deep. Below this depth that cannot matter to a keel. */
    private static final double SHALLOWS_M = 12;

    /** The side of the grid squares for which nearby islands are cached. */
    private static final double SQUARE_M = 2000;

    /** The step along a path. It is far finer than a mesh's cells, so no ridge fits between two steps. */
    private static final double STEP_M = 0.25;

    /** The length of the segments that a path is cut into. A segment over open sea is skipped. */
    private static final double SEGMENT_M = 50;

    private static final Function<IslandSpec, CoarseHeightfield> COARSE = Caches.memoize(16, CoarseHeightfield::of);
    private static final Function<IslandSpec, Grid> UNLEVELLED = Caches.memoize(8, IslandCooker::heightfield);
    private static final Function<IslandSpec, Grid> FINE = Caches.memoize(8, spec -> {
        Grid heightM = UNLEVELLED.apply(spec.uncleared());
        return new Levelling(spec.clearings(), heightM).applyTo(heightM);
    });
    private static final Function<IslandSpec, IslandMeshes> MESHES = IslandMeshes.cached(IslandCooker::cook);

    /** Returns the terrain of a whole world, given the islands that are in sight of any position. */
    public static IslandTerrain ofWorld(Function<Vec2, List<Island>> visibleFrom) {
        Function<Vec2, List<Island>> nearSquare =
                Caches.memoize(16, centreM -> within(visibleFrom.apply(centreM), centreM, SQUARE_M));
        Function<Vec2, Vec2> squareOf =
                atM -> new Vec2(Math.rint(atM.x() / SQUARE_M), Math.rint(atM.z() / SQUARE_M)).times(SQUARE_M);
        return new IslandTerrain(squareOf.andThen(nearSquare), FINE, MESHES);
    }

    /** Returns the terrain of islands that are already loaded, whose stored heights are rounded to 1/128 m. */
    public static IslandTerrain ofLoaded(List<Island> islands, Function<IslandSpec, Grid> cookedHeights) {
        return new IslandTerrain(atM -> islands, cookedHeights, MESHES);
    }

    /** Returns this terrain with another source of meshes, such as one that reads the cache on disk. */
    public IslandTerrain withMeshes(Function<IslandSpec, IslandMeshes> source) {
        return new IslandTerrain(islandsNear, fineHeights, source);
    }

    /** Returns this terrain with its {@link Detail#FINE} heights read from the cooked islands, as the renderer's are. */
    public IslandTerrain withCookedHeights() {
        return new IslandTerrain(islandsNear, spec -> meshes.apply(spec).heightM, meshes);
    }

    @Override
    public double heightM(Vec3 pointM, Detail detail) {
        return switch (detail) {
            case COARSE -> -seabedAt(pointM.flat(), detail).depthM();
            case ADAPTIVE -> {
                double coarseM = heightM(pointM, Detail.COARSE);
                yield coarseM < -SHALLOWS_M ? coarseM : heightM(pointM, Detail.FINE);
            }
            case FINE ->
                highestM(pointM, (spec, localM) -> fineHeights.apply(spec).at(localM.flat()));
            case MESH ->
                highestM(pointM, (spec, localM) -> meshes.apply(spec).ground.heightM(localM));
        };
    }

    /** Returns the seabed that waves feel: the rendered one for {@link Detail#MESH}, and otherwise the coarse one. */
    public SeabedSample seabedAt(Vec2 atM, Detail detail) {
        double depthM = SeabedSample.OPEN.depthM();
        double shelter = 0;
        for (Island island : islandsAt(atM, 0)) {
            IslandSpec spec = island.spec();
            Vec2 localM = atM.minus(island.centreM());
            Grid bedM = detail == Detail.MESH
                    ? meshes.apply(spec).bedM
                    : COARSE.apply(spec.uncleared()).heightM();
            Grid shelters = detail == Detail.MESH
                    ? meshes.apply(spec).shelter
                    : COARSE.apply(spec.uncleared()).shelter();
            depthM = Math.min(depthM, -bedM.at(localM));
            shelter = Math.max(shelter, shelters.at(localM) * WaveShelter.edgeFade(localM, spec.halfExtentM()));
        }
        return new SeabedSample(depthM, shelter);
    }

    /** Returns a point's height relative to a lake or stream, which is negative only if it is under one. */
    public double freshWaterClearanceM(Vec3 pointM) {
        return pointM.y()
                - highestM(
                        pointM, (spec, localM) -> meshes.apply(spec).freshWater.heightM(localM));
    }

    /** Returns the least clearance strictly inside a path that runs from 0 to 1. It is infinite over open sea. */
    public double minClearanceM(DoubleFunction<Vec3> path, double lengthM, Detail detail) {
        int segments = (int) Math.ceil(lengthM / SEGMENT_M);
        double lowestM = Double.POSITIVE_INFINITY;
        for (int segment = 0; segment < segments && lengthM > STEP_M; segment++) {
            boolean openSea = islandsAt(path.apply((segment + 0.5) / segments).flat(), SEGMENT_M)
                    .isEmpty();
            int steps = openSea ? 0 : (int) Math.ceil(lengthM / segments / STEP_M);
            for (int step = 0; step < steps; step++) {
                Vec3 pointM = path.apply((segment + (step + 0.5) / steps) / segments);
                lowestM = Math.min(lowestM, clearanceM(pointM, detail));
            }
        }
        return lowestM;
    }

    /** Returns the highest of the islands' surfaces at a point, where each is a function in its local frame. */
    private double highestM(Vec3 pointM, ToDoubleBiFunction<IslandSpec, Vec3> surface) {
        return islandsAt(pointM.flat(), 0).stream()
                .mapToDouble(island -> surface.applyAsDouble(
                        island.spec(), pointM.minus(island.centreM().atHeight(0))))
                .max()
                .orElse(Ground.FLOOR_M);
    }

    /** Returns the islands whose land or shelf a line passes over. */
    public List<Island> islandsAlong(LineSegment line) {
        LineSegment onMap = line.onMap();
        int steps = (int) Math.ceil(onMap.length() / SQUARE_M * 2);
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> onMap.from().mix(onMap.to(), step / Math.max(steps, 1.0)))
                .flatMap(pointM -> islandsNear.apply(pointM.flat()).stream())
                .filter(island -> onMap.distanceTo(island.centreM().atHeight(0))
                        < island.spec().halfExtentM())
                .distinct()
                .toList();
    }

    private List<Island> islandsAt(Vec2 atM, double marginM) {
        return within(islandsNear.apply(atM), atM, marginM);
    }

    private static List<Island> within(List<Island> islands, Vec2 atM, double marginM) {
        // A fleet asks this millions of times, so it is a plain loop.
        List<Island> found = new ArrayList<>();
        for (Island island : islands) {
            if (atM.distanceTo(island.centreM()) < island.spec().halfExtentM() + marginM) {
                found.add(island);
            }
        }
        return found;
    }
}
