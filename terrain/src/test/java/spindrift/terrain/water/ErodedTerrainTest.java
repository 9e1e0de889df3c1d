package spindrift.terrain.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.RockTower;

class ErodedTerrainTest {
    private static final double RADIUS_M = 220;

    private static IslandSpec tropical(long seed, double age) {
        return TestHills.spec(seed, Biome.TROPICAL, RADIUS_M, age);
    }

    private static ErodedTerrain erode(IslandSpec spec, Grid raisedM) {
        return ErodedTerrain.of(spec, raisedM, List.of(), new JavaEroder());
    }

    private static double highestM(Grid grid) {
        return IntStream.range(0, grid.values().length)
                .mapToDouble(cell -> grid.values()[cell])
                .max()
                .orElseThrow();
    }

    @Test
    void ageWearsValleysAndLeavesSummitsBeachesAndTheSea() {
        Grid raised = TestHills.raisedM(tropical(1, 0));
        double lastWornM = -1;
        for (double age : new double[] {0, 0.3, 1}) {
            Grid worn = Erosion.of(tropical(1, age), raised, new JavaEroder());
            IntStream cells = IntStream.range(0, raised.values().length);
            double wornM = cells.mapToDouble(cell -> Math.abs(raised.values()[cell] - worn.values()[cell]))
                    .sum();
            assertThat(wornM).isGreaterThan(1.3 * lastWornM);
            assertThat(wornM == 0).isEqualTo(age == 0);
            assertThat(highestM(worn)).isBetween(0.9 * highestM(raised), 1.03 * highestM(raised));
            assertThat(IntStream.range(0, raised.values().length).filter(cell -> raised.values()[cell] < 2.5))
                    .allMatch(cell -> worn.values()[cell] == raised.values()[cell]);
            lastWornM = wornM;
        }
    }

    /** A cone of slope 1/2 with a bowl in its top, whose brim is a circle of radius 40 m at a height of 30 m. */
    private static Grid crater() {
        return Grid.sample(120, 121, at -> Math.min(50 - at.length() / 2, 20 + at.length() / 4));
    }

    @Test
    void aCraterFillsToItsBrimAndAllRainReachesTheSea() {
        Drainage drainage = new Drainage(crater());
        List<Lake> lakes = Lake.allOf(tropical(1, 0), drainage);
        assertThat(lakes).hasSize(1);
        assertThat(lakes.get(0).levelM()).isBetween(29.0, 30.0);
        assertThat(4.0 * lakes.get(0).cells().size()).isBetween(Math.PI * 36 * 36, Math.PI * 40 * 40);
        double reachingSeaM2 = drainage.land()
                .filter(cell -> drainage.receiver(drainage.receiver(cell)) == Drainage.SEA)
                .mapToDouble(drainage::areaM2)
                .sum();
        assertThat(reachingSeaM2).isCloseTo(Math.PI * 100 * 100, within(200.0));
    }

    @Test
    void aDesertsCraterIsDry() {
        assertThat(erode(TestHills.spec(1, Biome.ARID, 100, 0), crater())
                        .waters()
                        .isEmpty())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void streamsMeanderDownhillInTheirBedsToTheSea(long seed) {
        IslandSpec spec = tropical(seed, seed / 6.0);
        Grid worn = Erosion.of(spec, TestHills.raisedM(spec), new JavaEroder());
        Grid land = LakeBasin.carved(spec, worn, new Drainage(worn));
        Drainage drainage = new Drainage(land);
        List<Lake> lakes = Lake.allOf(spec, drainage);
        List<List<StreamPoint>> streams = StreamSelector.of(spec, land, drainage, lakes);
        StreamFields channels = new StreamFields(land, streams, lakes);
        Grid carved = channels.carvedM();
        assertThat(streams).isNotEmpty();
        List<StreamPoint> earlier = new ArrayList<>();
        for (List<StreamPoint> stream : streams) {
            StreamPoint end = stream.get(stream.size() - 1);
            assertThat(stream).isSortedAccordingTo(Comparator.comparingDouble(point -> -point.levelM()));
            for (int index = 2; index < stream.size(); index++) {
                // The grid rounds off the foot of a fall, so the level is taken one cell upstream.
                assertThat(carved.at(stream.get(index).atM()))
                        .isLessThan(stream.get(index - 2).levelM() - 0.3);
            }
            boolean atSea = end.levelM() == 0 && land.at(end.atM()) <= 0;
            boolean joins =
                    earlier.stream().anyMatch(other -> other.atM().equals(end.atM()) && other.levelM() == end.levelM());
            assertThat(atSea || joins).isTrue();
            for (int start = 0; start + 60 < stream.size(); start += 10) {
                assertThat(swingM(stream.subList(start, start + 60))).isGreaterThan(1);
            }
            earlier.addAll(stream);
        }
    }

    @Test
    void aStreamGoesRoundATowerInItsWay() {
        IslandSpec spec = tropical(2, 0);
        Grid raised = TestHills.raisedM(spec);
        TriangleMesh surface = erode(spec, raised).waters().mesh();
        Vec2 onStream = surface.position(surface.vertexCount() / 2).flat();
        RockTower tower = new RockTower(onStream, 10, 120, 0.05, List.of());
        ErodedTerrain eroded = ErodedTerrain.of(spec, raised, List.of(tower), new JavaEroder());
        assertThat(eroded.waters().isEmpty()).isFalse();
        assertThat(eroded.bankM().at(onStream)).isGreaterThan(8);
    }

    /** Returns how far a stretch of stream strays from the line between its ends. */
    private static double swingM(List<StreamPoint> reach) {
        Vec2 start = reach.get(0).atM();
        Vec2 across = reach.get(reach.size() - 1).atM().minus(start).turnedLeft();
        return reach.stream()
                        .mapToDouble(point -> Math.abs(point.atM().minus(start).dot(across)))
                        .max()
                        .orElseThrow()
                / across.length();
    }

    @Test
    void theWaterMeshLiesOverTheBedAndUnderTheBanksAndSurvivesTheCache() {
        ErodedTerrain eroded = erode(tropical(2, 0.5), TestHills.raisedM(tropical(2, 0.5)));
        FreshWaterMesh waters = FreshWaterMesh.fromArrays(
                IntArrayCodec.unpack(IntArrayCodec.pack(eroded.waters().toArrays())));
        assertThat(waters.mesh().vertexCount()).isGreaterThan(500);
        for (int vertex = 0; vertex < waters.mesh().vertexCount(); vertex++) {
            Vec3 at = waters.mesh().position(vertex);
            double pastBankM = waters.flows()[FreshWaterMesh.FLOW_FLOATS * vertex + 3];
            double groundM = eroded.heightM().at(at.flat());
            if (Math.min(at.y(), groundM) > 1 && Math.abs(pastBankM) > 0.05 && pastBankM < 3) {
                assertThat(groundM > at.y()).as("dry at %s", at).isEqualTo(pastBankM > 0);
            }
        }
    }
}
