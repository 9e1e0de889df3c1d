package spindrift.terrain.scatter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;

class ScatterTest {
    private static final Map<IslandSpec, List<ScatterInstance>> SCATTERED = new ConcurrentHashMap<>();

    private static List<ScatterInstance> scattered(Biome biome, long seed) {
        Ground ground = TestIsland.of(biome, seed);
        return SCATTERED.computeIfAbsent(ground.spec(), spec -> scatter(ground));
    }

    private static List<ScatterInstance> scatter(Ground ground) {
        OccupancyGrid occupancy = new OccupancyGrid(ground.spec().halfExtentM());
        new RockScatter(ground, occupancy).scatter();
        new PlantScatter(ground, occupancy).scatter();
        return occupancy.instances();
    }

    private static List<ScatterInstance> only(List<ScatterInstance> instances, Predicate<ScatterKind> test) {
        return instances.stream()
                .filter(instance -> test.test(instance.variant().kind()))
                .toList();
    }

    private static ScatterInstance upright(ScatterKind kind, double eastM) {
        return new ScatterInstance(
                new ScatterVariant(kind, 0),
                new Vec3(eastM, 0, 0),
                1,
                new Vec2(1, 0),
                0,
                new ScatterInstance.Appearance(Rgb.WHITE, 1, Vec3.UP, 1));
    }

    @ParameterizedTest
    @EnumSource(Biome.class)
    void plantsAreRootedOnDryGround(Biome biome) {
        Ground ground = TestIsland.of(biome, 2);
        GrassScatter meadow = new GrassScatter(ground);
        ScatterInstances grass = meadow.scatter(new ScatterChunk(-1, 1));
        assertThat(grass.count()).isGreaterThan(1000);

        for (ScatterInstances instances :
                List.of(ScatterInstances.scatter(ground), grass, meadow.scatter(new ScatterChunk(0, 2)))) {
            List<Vec3> misplaced = IntStream.range(0, instances.count())
                    .filter(index -> !instances.kind(index).isRock() && !isSeaweed(instances, index))
                    .mapToObj(instances::rootM)
                    .filter(root -> Math.abs(root.y() - TestIsland.heightM(root.flat())) > 0.05
                            || root.y() < 1
                            || Math.abs(root.x()) < TestIsland.STREAM_HALF_WIDTH_M)
                    .toList();
            assertThat(misplaced).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "TROPICAL, PALM KAPOK FIG ALMOND SHRUB FERN",
        "TEMPERATE, OAK BIRCH PINE SHRUB FERN",
        "ARID, PALM ACACIA CACTUS SNAG SAGE",
        "BOREAL, SPRUCE PINE BIRCH SNAG SHRUB FERN",
        "VOLCANIC, PALM TREE_FERN ALMOND FIG SNAG SHRUB FERN"
    })
    void eachBiomeHasItsOwnPlantsAndEveryRock(Biome biome, String plants) {
        List<ScatterInstance> instances =
                Stream.of(1, 2).flatMap(seed -> scattered(biome, seed).stream()).toList();

        assertThat(instances.stream()
                        .map(instance -> instance.variant().kind().name())
                        .distinct())
                .containsExactlyInAnyOrder((plants + " PEBBLE BOULDER FORMATION").split(" ", -1));
        assertThat(Habitat.of(biome).variants())
                .containsAll(only(instances, kind -> !kind.isRock()).stream()
                        .map(ScatterInstance::variant)
                        .distinct()
                        .toList());
    }

    @Test
    void thereAreTwelveTreesAndEachGrowsSomewhere() {
        assertThat(Arrays.stream(Biome.values())
                        .flatMap(biome -> Habitat.of(biome).variants().stream())
                        .map(ScatterVariant::kind)
                        .filter(ScatterKind::isTree)
                        .distinct())
                .hasSize(12);
    }

    @ParameterizedTest
    @CsvSource({"TROPICAL, 1", "TROPICAL, 2", "BOREAL, 3"})
    void trunksNeverMeetAtAnyHeight(Biome biome, long seed) {
        List<ScatterInstance> trees = only(scattered(biome, seed), ScatterKind::isTree);
        double narrowestM = Double.MAX_VALUE;
        for (int index = 0; index < trees.size(); index++) {
            ScatterInstance one = trees.get(index);
            for (ScatterInstance other : trees.subList(0, index)) {
                double trunksM = one.scale() * one.variant().kind().trunkM()
                        + other.scale() * other.variant().kind().trunkM();
                for (double y = Math.max(one.rootM().y(), other.rootM().y());
                        y < Math.min(one.topM(), other.topM());
                        y += 0.5) {
                    narrowestM = Math.min(
                            narrowestM, one.axisAt(y).minus(other.axisAt(y)).length() - trunksM);
                }
            }
        }
        assertThat(trees).hasSizeGreaterThan(300);
        assertThat(narrowestM).isBetween(0.0, 2.0);
    }

    @Test
    void aLowPlantFitsUnderATallOneWhereAnotherTallOneDoesNot() {
        OccupancyGrid occupancy = new OccupancyGrid(50);

        assertThat(occupancy.tryAdd(upright(ScatterKind.KAPOK, 0))).isTrue();
        assertThat(occupancy.tryAdd(upright(ScatterKind.KAPOK, 3))).isFalse();
        assertThat(occupancy.tryAdd(upright(ScatterKind.FERN, 0.5))).isFalse();
        assertThat(occupancy.tryAdd(upright(ScatterKind.TREE_FERN, 3))).isTrue();
        assertThat(occupancy.tryAdd(upright(ScatterKind.FERN, 2))).isTrue();
    }

    @Test
    void aTropicalCanopyIsClosedAndAnAridOneIsOpen() {
        assertThat(fractionUnderCrowns(Biome.TROPICAL)).isGreaterThan(0.95);
        assertThat(fractionUnderCrowns(Biome.ARID)).isBetween(0.01, 0.5);
    }

    /** Returns the fraction of the slope between the stream and the shore that crowns cover. */
    private static double fractionUnderCrowns(Biome biome) {
        List<ScatterInstance> trees = only(scattered(biome, 1), ScatterKind::isTree);
        return IntStream.range(0, 500)
                        .mapToObj(index -> Vec2.ofBearing(137.5 * index).times(22 * Math.sqrt(index / 500.0)))
                        .map(point -> point.plus(new Vec2(32, 0)))
                        .filter(point -> trees.stream()
                                .anyMatch(tree ->
                                        tree.axisAt(tree.topM()).minus(point).length()
                                                < tree.scale()
                                                        * tree.variant().kind().crownM()))
                        .count()
                / 500.0;
    }

    @Test
    void aSeedGivesOneScatterWhichSurvivesTheCache() {
        ScatterInstances instances = ScatterInstances.scatter(TestIsland.of(Biome.TROPICAL, 1));
        int[] words = IntArrayCodec.unpack(IntArrayCodec.pack(List.of(instances.words())))
                .get(0);

        assertThat(words)
                .isEqualTo(ScatterInstances.scatter(TestIsland.of(Biome.TROPICAL, 1))
                        .words());
        assertThat(words)
                .isNotEqualTo(ScatterInstances.scatter(TestIsland.of(Biome.TROPICAL, 2))
                        .words());
    }

    @Test
    void grassChunksAreTheSameInAnyOrder() {
        GrassScatter meadow = new GrassScatter(TestIsland.of(Biome.TEMPERATE, 1));
        int[] first = meadow.scatter(new ScatterChunk(0, 0)).words();
        meadow.scatter(new ScatterChunk(1, 0));

        assertThat(meadow.scatter(new ScatterChunk(0, 0)).words()).isNotEmpty().isEqualTo(first);
    }

    @Test
    void aSeedKeepsItsPlantsAndRocks() {
        int hash = Arrays.stream(Biome.values())
                .map(biome -> Arrays.hashCode(
                        ScatterInstances.scatter(TestIsland.of(biome, 1)).words()))
                .toList()
                .hashCode();

        assertThat(Integer.toHexString(hash)).isEqualTo("da377e96");
    }

    private static boolean isSeaweed(ScatterInstances instances, int index) {
        return instances.rootM(index).y() < -1 && instances.drawDistanceM(index) < 1.1 * SeabedScatter.DRAW_DISTANCE_M;
    }

    @ParameterizedTest
    @EnumSource(Biome.class)
    void theSeabedHasGrassWeedAndCobblesThatStayUnderWater(Biome biome) {
        ScatterInstances bed = new GrassScatter(TestIsland.of(biome, 2)).scatter(new ScatterChunk(2, 1));
        List<Integer> all = IntStream.range(0, bed.count()).boxed().toList();

        assertThat(all.stream().map(bed::kind).distinct())
                .containsExactlyInAnyOrder(
                        ScatterKind.GRASS, ScatterKind.PEBBLE, Habitat.of(biome).floor());
        assertThat(all)
                .allMatch(index -> bed.rootM(index).y()
                                + bed.scale(index) * bed.kind(index).heightM()
                        < -0.5);
    }
}
