package spindrift.terrain.cook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.ground.Clearing;
import spindrift.core.ground.Clearing.ClearingKind;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.terrain.query.IslandTerrain;
import spindrift.terrain.scatter.GrassScatter;
import spindrift.terrain.scatter.ScatterInstances;

class IslandClearerTest {
    private static final IslandSpec SPEC = new IslandSpec(3, Recipe.PLAIN, Biome.TROPICAL, 110, 0.5);
    private static final CookedIsland WILD = IslandCooker.cook(SPEC);
    private static final Clearing SITE = new Clearing(new Vec2(15, 10), 16, ClearingKind.LEVEL);
    private static final CookedIsland LEVELLED = cleared(SITE);

    private static CookedIsland cleared(Clearing... clearings) {
        return IslandClearer.cleared(WILD, SPEC.withClearings(List.of(clearings)));
    }

    private static List<Vec3> rootsOf(ScatterInstances props) {
        return IntStream.range(0, props.count()).mapToObj(props::rootM).toList();
    }

    private static List<Vec3> grassOf(CookedIsland island) {
        GrassScatter grass = new GrassScatter(island.ground());
        return grass.chunks().stream()
                .flatMap(chunk -> rootsOf(grass.scatter(chunk)).stream())
                .toList();
    }

    private static boolean isInSite(Vec3 pointM) {
        return pointM.flat().distanceTo(SITE.centreM()) < SITE.radiusM();
    }

    private static DoubleSummaryStatistics heightsIn(Clearing clearing, Grid heightM) {
        return IntStream.range(0, 500)
                .mapToObj(index -> Vec2.ofBearing(137.5 * index).times(clearing.radiusM() * Math.sqrt(index / 499.0)))
                .mapToDouble(offsetM -> heightM.at(clearing.centreM().plus(offsetM)))
                .summaryStatistics();
    }

    @Test
    void nothingIsLeftInsideAndNothingMovesFarOutside() {
        Predicate<Vec3> far = rootM -> SITE.outsideM(rootM.flat()) > SITE.maxBlendM();

        assertThat(rootsOf(WILD.props())).anyMatch(IslandClearerTest::isInSite);
        assertThat(rootsOf(LEVELLED.props())).noneMatch(IslandClearerTest::isInSite);
        assertThat(grassOf(LEVELLED)).noneMatch(IslandClearerTest::isInSite);
        assertThat(rootsOf(LEVELLED.props()).stream().filter(far).toList())
                .isEqualTo(rootsOf(WILD.props()).stream().filter(far).toList());
    }

    @Test
    void aMeadowKeepsItsGrassAndItsShape() {
        CookedIsland meadow = cleared(new Clearing(SITE.centreM(), SITE.radiusM(), ClearingKind.MEADOW));

        assertThat(grassOf(meadow)).anyMatch(IslandClearerTest::isInSite);
        assertThat(rootsOf(meadow.props())).noneMatch(IslandClearerTest::isInSite);
        assertThat(meadow.ground().surface().mesh().positions())
                .isEqualTo(WILD.ground().surface().mesh().positions());
    }

    @Test
    void theMeshAndTheQueryAreLevelAtTheMeanHeight() {
        DoubleSummaryStatistics before = heightsIn(SITE, WILD.ground().heightM());
        Island island = new Island(SPEC, new Vec2(500, 0)).cleared(List.of(SITE.shifted(new Vec2(500, 0))));
        double queriedM =
                IslandTerrain.ofWorld(placeM -> List.of(island)).heightM(new Vec2(520, 10), TerrainQuery.Detail.FINE);
        GroundMesh drawn = LEVELLED.ground().surface();

        assertThat(before.getMax() - before.getMin()).isGreaterThan(3);
        assertThat(queriedM).isCloseTo(before.getAverage(), within(0.2));
        assertThat(IntStream.range(0, drawn.mesh().vertexCount() - 1)
                        .filter(vertex -> isInSite(drawn.mesh().position(vertex))))
                .isNotEmpty()
                .allMatch(vertex -> Math.abs(drawn.mesh().position(vertex).y() - queriedM) < 0.01
                        && drawn.normal(vertex).y() > 0.999);
    }

    @Test
    void plantsOnTheBankStayOnTheGround() {
        Map<Vec2, Double> wildM = new HashMap<>();
        rootsOf(WILD.props()).forEach(rootM -> wildM.put(rootM.flat(), rootM.y()));
        List<Vec3> moved = rootsOf(LEVELLED.props()).stream()
                .filter(rootM -> Math.abs(rootM.y() - wildM.getOrDefault(rootM.flat(), 0.0)) > 1)
                .toList();

        assertThat(moved.stream()
                        .mapToDouble(rootM ->
                                Math.abs(rootM.y() - LEVELLED.ground().heightM().at(rootM.flat())))
                        .average()
                        .orElseThrow())
                .isLessThan(0.4);
    }

    @Test
    void aNeighboursBankLeavesAClearingLevel() {
        Clearing neighbour = new Clearing(SITE.centreM().plus(new Vec2(-42, 0)), 16, ClearingKind.LEVEL);
        DoubleSummaryStatistics heightsM =
                heightsIn(SITE, cleared(SITE, neighbour).ground().heightM());

        assertThat(heightsM.getMax() - heightsM.getMin()).isLessThan(0.01);
    }

    @Test
    void theSeaIsNotFilled() {
        Grid before = WILD.ground().heightM();
        Grid after = cleared(new Clearing(WILD.coastline().get(0).get(0), 30, ClearingKind.LEVEL))
                .ground()
                .heightM();

        assertThat(after.values()).isNotEqualTo(before.values());
        assertThat(IntStream.range(0, before.values().length).filter(cell -> before.values()[cell] <= 0))
                .allMatch(cell -> after.values()[cell] == before.values()[cell]);
    }
}
