package spindrift.terrain.plant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.rock.RockMesher;
import spindrift.terrain.scatter.ScatterKind;
import spindrift.terrain.scatter.ScatterVariant;

class ModelsTest {
    /** Asserts that every edge is used as often in each direction, and that the triangles face outwards. */
    private static void assertWatertight(TriangleMesh mesh) {
        Map<List<Integer>, Integer> open = new HashMap<>();
        int[] indices = mesh.indices();
        for (int corner = 0; corner < indices.length; corner++) {
            int from = indices[corner];
            int to = indices[corner - corner % 3 + (corner + 1) % 3];
            open.merge(
                    List.of(Math.min(from, to), Math.max(from, to)),
                    from < to ? 1 : -1,
                    (a, b) -> a + b == 0 ? null : a + b);
        }
        assertThat(open).isEmpty();
        assertThat(volumeM3(mesh)).isPositive();
    }

    private static double volumeM3(TriangleMesh mesh) {
        int[] indices = mesh.indices();
        return IntStream.range(0, indices.length / 3)
                .mapToDouble(triangle -> mesh.position(indices[3 * triangle])
                                .dot(mesh.position(indices[3 * triangle + 1])
                                        .cross(mesh.position(indices[3 * triangle + 2])))
                        / 6)
                .sum();
    }

    static Stream<ScatterKind> trees() {
        return Arrays.stream(ScatterKind.values()).filter(ScatterKind::isTree);
    }

    @ParameterizedTest
    @MethodSource("trees")
    void woodIsWatertightAndRootedOverSeeds(ScatterKind kind) {
        for (int seed = 0; seed < 5; seed++) {
            TriangleMesh branches = ScatterModels.plant(kind, new RandomStream(seed)).stream()
                    .filter(part -> part.material() == PlantPart.PartMaterial.WOOD)
                    .findFirst()
                    .orElseThrow()
                    .mesh();

            assertWatertight(branches);
            assertThat(branches.bounds().low().y()).isLessThan(-0.5);
            assertThat(branches.bounds().high().y()).isBetween(0.7 * kind.heightM(), 1.25 * kind.heightM());
        }
    }

    @Test
    void aLimbHasTheVolumeOfItsRoundCone() {
        BranchMesher branches = new BranchMesher(0.05, 2);
        branches.add(new Limb(Vec3.ZERO, new Vec3(0, 2, 0), new Vec3(0, 4, 0), 0.4, 0.2));
        double frustum = Math.PI * 4 * (0.16 + 0.08 + 0.04) / 3;
        double caps = 2 * Math.PI * (0.064 + 0.008) / 3;

        assertThat(volumeM3(branches.build(Rgb.WHITE, Vec2.ZERO, height -> 1).mesh()))
                .isCloseTo(frustum + caps, withinPercentage(2));
    }

    @Test
    void bouldersAreWatertightAndUnlikeOverSeeds() {
        List<TriangleMesh> boulders = IntStream.range(0, 30)
                .mapToObj(seed -> RockMesher.boulder(seed, 3))
                .toList();

        boulders.forEach(ModelsTest::assertWatertight);
        assertThat(boulders.stream().map(ModelsTest::volumeM3))
                .doesNotHaveDuplicates()
                .allMatch(volume -> volume > 0.8 && volume < 4.2);
    }

    @ParameterizedTest
    @CsvSource({"BOULDER, 0", "PEBBLE, 1", "FORMATION, 0", "FORMATION, 1", "FORMATION, 7"})
    void aRockIsWatertightAtEveryLevelOfDetail(ScatterKind kind, int variant) {
        List<TriangleMesh> levels = ScatterModels.levels(new ScatterVariant(kind, variant)).stream()
                .map(parts -> parts.get(0).mesh())
                .toList();

        levels.forEach(ModelsTest::assertWatertight);
        assertThat(levels.get(2).indices().length).isLessThan(levels.get(0).indices().length / 4);
        assertThat(volumeM3(levels.get(2))).isCloseTo(volumeM3(levels.get(0)), withinPercentage(25));
    }

    @Test
    void convexityRisesWithCurvature() {
        TriangleMesh stone = RockMesher.boulder(1, 3);
        List<Double> edges = Stream.of(0.05, 0.5, 50.0)
                .map(radius -> TriangleMesh.of(
                        IntStream.range(0, stone.vertexCount())
                                .mapToObj(vertex ->
                                        stone.position(vertex).normalized().times(radius))
                                .toList(),
                        stone.indices()))
                .map(ball -> RockMesher.convexities(ball)[0])
                .toList();

        assertThat(edges.get(0)).isGreaterThan(0.85);
        assertThat(edges.get(1)).isBetween(0.55, 0.7);
        assertThat(edges.get(2)).isCloseTo(0.5, within(0.01));
    }

    @Test
    void grassDoesNotFlutterAtItsRoot() {
        PlantPart tuft =
                ScatterModels.plant(ScatterKind.GRASS, new RandomStream(1)).get(0);
        for (int vertex = 0; vertex < tuft.mesh().vertexCount(); vertex++) {
            assertThat(tuft.normals()[vertex] >>> 24 == 0)
                    .isEqualTo(tuft.mesh().position(vertex).y() <= 0);
        }
    }
}
