package spindrift.terrain.cook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.cache.BakeCache;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.mesh.VertexClustering;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.terrain.shape.IslandSdf;
import spindrift.terrain.shape.Landform;
import spindrift.terrain.shape.SeaArch;
import spindrift.terrain.water.FreshWaterMesh;
import spindrift.terrain.water.JavaEroder;

class IslandCookerTest {
    private static final IslandSpec SMALL =
            new IslandSpec(3, Recipe.CRESCENT, Biome.TROPICAL, 90, IslandSpec.DEFAULT_AGE);

    /** Uses the cache that all tests share. An edit to any code that a cook runs changes the cache's keys. */
    private static final IslandCooker COOKER =
            new IslandCooker(IslandCooker.cacheIn(Path.of(System.getProperty("spindrift.root"), "target/test-cache")));

    private static CookedIsland cooked;

    @BeforeAll
    static void cookOnce() {
        cooked = COOKER.island(SMALL);
    }

    /** Asserts that every edge has a twin that runs the other way, and that the enclosed volume is positive. */
    private static void assertWatertight(TriangleMesh mesh) {
        int[] indices = mesh.indices();
        long[] forward = new long[indices.length];
        long[] backward = new long[indices.length];
        double volume = 0;
        for (int i = 0; i < indices.length; i++) {
            long next = indices[i % 3 == 2 ? i - 2 : i + 1];
            forward[i] = (long) indices[i] << 32 | next;
            backward[i] = next << 32 | indices[i];
            if (i % 3 == 0) {
                volume += mesh.position(indices[i])
                        .dot(mesh.position(indices[i + 1]).cross(mesh.position(indices[i + 2])));
            }
        }
        Arrays.sort(forward);
        Arrays.sort(backward);
        assertThat(Arrays.mismatch(forward, backward))
                .as("first edge with no twin")
                .isEqualTo(-1);
        assertThat(volume).isPositive();
    }

    /** Uses the cooker's field and mesher at three times the cell size, where thin rock is harder to mesh. */
    @Property(seed = "1", tries = 40)
    void anyIslandsMeshIsWatertight(
            @ForAll long seed,
            @ForAll Recipe recipe,
            @ForAll Biome biome,
            @ForAll @IntRange(min = 60, max = 250) int radiusM) {
        IslandSpec spec = new IslandSpec(seed, recipe, biome, radiusM, 0);
        Landform form = Landform.of(spec, 96);

        IslandSdf field = new IslandSdf(form, form.raisedM(), true);
        SparseVoxels voxels = new SparseVoxels(field, spec.halfExtentM(), 3 * IslandCooker.cellM(spec));

        assertWatertight(WatertightMesh.of(MeshSmoothing.of(SparseSurfaceNets.mesh(voxels), voxels.cellM, field)));
    }

    @Test
    void aCookedMeshIsWatertightAndSoAreItsCoarserLevels() {
        TriangleMesh mesh = cooked.ground().surface().mesh();
        double cellM = IslandCooker.cellM(SMALL);
        for (int[] parents : cooked.levels().parents()) {
            assertWatertight(mesh);
            assertThat(VertexClustering.cellsOf(mesh, cellM))
                    .as("one vertex to a cell")
                    .doesNotHaveDuplicates();
            mesh = new VertexClustering(mesh, parents).coarse();
            cellM *= 2;
        }
    }

    @Test
    void smoothingRoundsSoftRockMoreThanHard() {
        Landform form = Landform.of(new IslandSpec(2, Recipe.SPIRE, Biome.ARID, 90, 0), 96);
        IslandSdf field = new IslandSdf(form, form.raisedM(), true);
        TriangleMesh net =
                SparseSurfaceNets.mesh(new SparseVoxels(field, form.spec().halfExtentM(), 1.6));

        TriangleMesh smooth = MeshSmoothing.of(net, 1.6, field);

        Map<Boolean, Double> movedM = IntStream.range(0, net.vertexCount())
                .filter(vertex -> net.position(vertex).y() > 10)
                .boxed()
                .collect(Collectors.partitioningBy(
                        vertex -> field.softnessAt(net.position(vertex)) > 0.5,
                        Collectors.averagingDouble(vertex -> smooth.position(vertex)
                                .minus(net.position(vertex))
                                .length())));
        assertThat(movedM.get(true)).isGreaterThan(2 * movedM.get(false));
    }

    /** The first stream leaves over a cliff, and the second runs through a tower's skirt. Falls are too steep to measure on the grid. */
    @ParameterizedTest
    @CsvSource({"3, PLAIN, 110", "1, MESA, 300"})
    void onTheFinishedGroundBanksMeetTheWater(long seed, Recipe recipe, double radiusM) {
        CookedIsland island = COOKER.island(new IslandSpec(seed, recipe, Biome.TROPICAL, radiusM, 0.5));
        Grid groundM = island.ground().heightM();
        TriangleMesh waterMesh = island.waters().mesh();
        List<Double> atEdgesM = new ArrayList<>();
        List<Double> inMiddleM = new ArrayList<>();
        for (int vertex = 0; vertex < waterMesh.vertexCount(); vertex++) {
            Vec3 water = waterMesh.position(vertex);
            double depthM = water.y() - groundM.at(water.flat());
            double pastBankM = island.waters().flows()[FreshWaterMesh.FLOW_FLOATS * vertex + 3];
            if (water.y() > 0.6 && pastBankM < -0.7) {
                inMiddleM.add(depthM);
            } else if (water.y() > 0.6
                    && pastBankM > 1
                    && pastBankM < 2.5
                    && groundM.slopeAt(water.flat()).length() < 1) {
                atEdgesM.add(depthM);
            }
        }

        assertThat(atEdgesM).hasSizeGreaterThan(15).allMatch(depthM -> depthM < 0.1);
        assertThat(inMiddleM).hasSizeGreaterThan(15).allMatch(depthM -> depthM > 0);
    }

    @Test
    void theHeightfieldIsTheTopOfTheMesh() {
        Ground ground = cooked.ground();
        GroundMesh surface = ground.surface();
        double[] misses = IntStream.range(0, surface.mesh().vertexCount() - 1)
                .filter(vertex -> surface.normal(vertex).y() > 0.9)
                .mapToObj(surface.mesh()::position)
                .mapToDouble(point -> Math.abs(ground.heightM().at(point.flat()) - point.y()))
                .sorted()
                .toArray();

        assertThat(ground.heightM().cellM()).isCloseTo(2.3, within(0.05));
        assertThat(misses[misses.length * 95 / 100]).isLessThan(0.15);
    }

    @Test
    void theCoastlineIsAtSeaLevelAndEnclosesTheLand() {
        Grid bedM = cooked.ground().bedM();
        double enclosed = 0;
        for (List<Vec2> loop : cooked.coastline()) {
            for (int i = 0; i < loop.size(); i++) {
                assertThat(bedM.at(loop.get(i)))
                        .isCloseTo(
                                0,
                                within(0.01 + 0.01 * bedM.slopeAt(loop.get(i)).length() * 4));
                enclosed += loop.get(i).dot(loop.get((i + 1) % loop.size()).turnedLeft()) / 2;
            }
        }
        long dry = IntStream.range(0, bedM.values().length)
                .filter(i -> bedM.values()[i] > 0)
                .count();

        assertThat(Math.abs(enclosed)).isCloseTo(dry * bedM.cellM() * bedM.cellM(), withinPercentage(3));
    }

    @Test
    void sandLiesLowRockStandsSteepAndGreenGrowsOnGentleGround() {
        GroundMesh surface = cooked.ground().surface();
        List<Integer> dry = IntStream.range(0, surface.mesh().vertexCount())
                .filter(vertex -> surface.mesh().position(vertex).y() > 0)
                .boxed()
                .toList();

        assertThat(dry)
                .filteredOn(vertex -> surface.cover(vertex).sand() > 0.9)
                .hasSizeGreaterThan(200)
                .allMatch(vertex -> surface.mesh().position(vertex).y() < 6);
        assertThat(dry)
                .filteredOn(vertex -> surface.cover(vertex).green() > 0.9)
                .hasSizeGreaterThan(200)
                .allMatch(vertex -> surface.normal(vertex).y() > 0.2);
    }

    @Test
    void anArchHasRockOverOpenWater() {
        IslandSpec spec = new IslandSpec(7, Recipe.ARCH, Biome.TEMPERATE, 350, 0);
        Landform form = Landform.of(spec, 128);
        SeaArch arch = form.layout().arches().get(0);
        IslandSdf.GroundColumn column = new IslandSdf(form, form.raisedM(), true).columnAt(arch.centreM());

        assertThat(column.distanceM(0.5 * arch.radiusM())).isPositive();
        assertThat(column.distanceM(2.5 * arch.radiusM())).isNegative();
    }

    @Test
    void aFarLodHasItsCookedIslandsOutline() {
        TriangleMesh farLod = IslandCooker.farLod(SMALL).mesh();
        double[] misses = IntStream.range(0, farLod.vertexCount())
                .mapToObj(farLod::position)
                .filter(point -> point.y() > 0)
                .mapToDouble(point -> Math.abs(cooked.ground().heightM().at(point.flat()) - point.y()))
                .sorted()
                .toArray();
        double topM = cooked.ground().surface().mesh().bounds().high().y();

        assertThat(farLod.bounds().high().y()).isCloseTo(topM, withinPercentage(10));
        assertThat(misses[misses.length / 2]).isLessThan(0.08 * topM);
    }

    @Test
    void aDamagedEntryIsCookedAgainAndTwoCooksMayRunAtOnce(@TempDir Path folder) throws IOException {
        IslandSpec spec = new IslandSpec(1, Recipe.ATOLL, Biome.ARID, 60, 0);
        AtomicInteger cooks = new AtomicInteger();
        IslandCooker cook = new IslandCooker(new BakeCache(folder), new JavaEroder(), begun -> {
            cooks.incrementAndGet();
            return fraction -> {};
        });
        List<byte[]> both = Stream.of(1, 2)
                .parallel()
                .map(turn -> cook.island(spec).toBytes())
                .toList();
        cooks.set(0);
        assertThat(both.get(0))
                .isEqualTo(both.get(1))
                .isEqualTo(cook.island(spec).toBytes());
        assertThat(cooks).hasValue(0);

        try (Stream<Path> files = Files.list(folder)) {
            Path entry =
                    files.reduce((first, second) -> fail("More than one entry")).orElseThrow();
            byte[] bytes = Files.readAllBytes(entry);
            bytes[bytes.length / 2] ^= 1;
            Files.write(entry, bytes);
        }

        assertThat(cook.island(spec).toBytes()).isEqualTo(both.get(0));
        assertThat(cooks).hasValue(1);
    }

    @Property(seed = "2", tries = 100)
    void anyIntegersSurvivePacking(@ForAll int[] first, @ForAll int[] second) {
        assertThat(DeltaVarints.unpack(DeltaVarints.pack(List.of(first, second))))
                .containsExactly(first, second);
    }

    @Test
    void aSeedKeepsItsIsland() {
        int withStream = Arrays.hashCode(COOKER.island(new IslandSpec(3, Recipe.PLAIN, Biome.TROPICAL, 110, 0.5))
                .toBytes());
        int farLods = Arrays.stream(Recipe.values())
                .map(recipe ->
                        IslandCooker.farLod(new IslandSpec(1, recipe, Biome.values()[recipe.ordinal() % 5], 100, 0)))
                .map(surface -> Arrays.hashCode(surface.mesh().positions()) + Arrays.hashCode(surface.covers()))
                .toList()
                .hashCode();

        assertThat(List.of(Arrays.hashCode(cooked.toBytes()), withStream, farLods))
                .containsExactly(1055642529, -101827980, 137098434);
    }
}
