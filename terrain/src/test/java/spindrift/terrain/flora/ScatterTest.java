package spindrift.terrain.flora;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.engine.cache.Arrays32;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Biome;

class ScatterTest {
    private static List<Prop> scattered(Biome biome, long seed) {
        Ground ground = Knoll.of(biome, seed);
        Stand stand = new Stand(ground.spec().reachM());
        new RockScatter(ground, stand).scatter();
        new PlantScatter(ground, stand).scatter();
        return stand.props();
    }

    private static List<Prop> only(List<Prop> props, Predicate<Kind> test) {
        return props.stream().filter(prop -> test.test(prop.strain().kind())).toList();
    }

    private static Prop upright(Kind kind, double eastM) {
        return new Prop(
                new Strain(kind, 0),
                new Vec3(eastM, 0, 0),
                1,
                new Vec2(1, 0),
                0,
                new Prop.Look(Rgb.WHITE, 1, Vec3.UP, 1));
    }

    @ParameterizedTest
    @EnumSource(Biome.class)
    void plantsAreRootedOnDryGround(Biome biome) {
        Ground ground = Knoll.of(biome, 2);
        Meadow meadow = new Meadow(ground);
        Props grass = meadow.sow(new Chunk(-1, 1));
        assertThat(grass.count()).isGreaterThan(1000);

        for (Props props : List.of(Props.scatter(ground), grass, meadow.sow(new Chunk(0, 2)))) {
            List<Vec3> misplaced = IntStream.range(0, props.count())
                    .filter(index -> !props.kind(index).isRock() && !isSeaweed(props, index))
                    .mapToObj(props::rootM)
                    .filter(root -> Math.abs(root.y() - Knoll.heightM(root.flat())) > 0.05
                            || root.y() < 1
                            || Math.abs(root.x()) < Knoll.STREAM_HALF_WIDTH_M)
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
        List<Prop> props =
                Stream.of(1, 2).flatMap(seed -> scattered(biome, seed).stream()).toList();

        assertThat(props.stream().map(prop -> prop.strain().kind().name()).distinct())
                .containsExactlyInAnyOrder((plants + " PEBBLE BOULDER FORMATION").split(" ", -1));
        assertThat(Habitat.of(biome).strains())
                .containsAll(only(props, kind -> !kind.isRock()).stream()
                        .map(Prop::strain)
                        .distinct()
                        .toList());
    }

    @Test
    void thereAreTwelveTreesAndEachGrowsSomewhere() {
        assertThat(Arrays.stream(Biome.values())
                        .flatMap(biome -> Habitat.of(biome).strains().stream())
                        .map(Strain::kind)
                        .filter(Kind::isTree)
                        .distinct())
                .hasSize(12);
    }

    @ParameterizedTest
    @CsvSource({"TROPICAL, 1", "TROPICAL, 2", "BOREAL, 3"})
    void trunksNeverMeetAtAnyHeight(Biome biome, long seed) {
        List<Prop> trees = only(scattered(biome, seed), Kind::isTree);
        double narrowestM = Double.MAX_VALUE;
        for (int index = 0; index < trees.size(); index++) {
            Prop one = trees.get(index);
            for (Prop other : trees.subList(0, index)) {
                double trunksM = one.scale() * one.strain().kind().trunkM()
                        + other.scale() * other.strain().kind().trunkM();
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
    void aLowPlantTucksUnderATallOneWhereAnotherTallOneWouldNotFit() {
        Stand stand = new Stand(50);

        assertThat(stand.offer(upright(Kind.KAPOK, 0))).isTrue();
        assertThat(stand.offer(upright(Kind.KAPOK, 3))).isFalse();
        assertThat(stand.offer(upright(Kind.FERN, 0.5))).isFalse();
        assertThat(stand.offer(upright(Kind.TREE_FERN, 3))).isTrue();
        assertThat(stand.offer(upright(Kind.FERN, 2))).isTrue();
    }

    @Test
    void aTropicalCanopyIsClosedAndAnAridOneIsOpen() {
        assertThat(shareUnderCrowns(Biome.TROPICAL)).isGreaterThan(0.95);
        assertThat(shareUnderCrowns(Biome.ARID)).isBetween(0.01, 0.5);
    }

    /** On the slope between the stream and the shore. */
    private static double shareUnderCrowns(Biome biome) {
        List<Prop> trees = only(scattered(biome, 1), Kind::isTree);
        return IntStream.range(0, 500)
                        .mapToObj(index -> Vec2.ofBearing(137.5 * index).times(22 * Math.sqrt(index / 500.0)))
                        .map(point -> point.plus(new Vec2(32, 0)))
                        .filter(point -> trees.stream()
                                .anyMatch(tree ->
                                        tree.axisAt(tree.topM()).minus(point).length()
                                                < tree.scale()
                                                        * tree.strain().kind().crownM()))
                        .count()
                / 500.0;
    }

    @Test
    void aSeedGivesOneScatterWhichSurvivesTheCache() {
        Props props = Props.scatter(Knoll.of(Biome.TROPICAL, 1));
        int[] words = Props.fromArrays(Arrays32.unpack(Arrays32.pack(props.toArrays())))
                .toArrays()
                .get(0);

        assertThat(words)
                .isEqualTo(Props.scatter(Knoll.of(Biome.TROPICAL, 1)).toArrays().get(0));
        assertThat(words)
                .isNotEqualTo(
                        Props.scatter(Knoll.of(Biome.TROPICAL, 2)).toArrays().get(0));
    }

    @Test
    void grassIsSownAlikeInAnyOrder() {
        Meadow meadow = new Meadow(Knoll.of(Biome.TEMPERATE, 1));
        int[] first = meadow.sow(new Chunk(0, 0)).toArrays().get(0);
        meadow.sow(new Chunk(1, 0));

        assertThat(meadow.sow(new Chunk(0, 0)).toArrays().get(0)).isNotEmpty().isEqualTo(first);
    }

    @Test
    void aSeedKeepsItsPlantsAndRocks() {
        int hash = Arrays.stream(Biome.values())
                .map(biome -> Arrays.hashCode(
                        Props.scatter(Knoll.of(biome, 1)).toArrays().get(0)))
                .toList()
                .hashCode();

        assertThat(Integer.toHexString(hash)).isEqualTo("da377e96");
    }

    private static boolean isSeaweed(Props props, int index) {
        return props.rootM(index).y() < -1 && props.reachM(index) < 1.1 * Seaweed.REACH_M;
    }

    @ParameterizedTest
    @EnumSource(Biome.class)
    void theSeabedHasGrassWeedAndCobblesThatStayUnderWater(Biome biome) {
        Props bed = new Meadow(Knoll.of(biome, 2)).sow(new Chunk(2, 1));
        List<Integer> all = IntStream.range(0, bed.count()).boxed().toList();

        assertThat(all.stream().map(bed::kind).distinct())
                .containsExactlyInAnyOrder(
                        Kind.GRASS, Kind.PEBBLE, Habitat.of(biome).floor());
        assertThat(all)
                .allMatch(index -> bed.rootM(index).y()
                                + bed.scale(index) * bed.kind(index).heightM()
                        < -0.5);
    }
}
