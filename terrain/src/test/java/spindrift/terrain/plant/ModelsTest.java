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
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.mesh.Triangles;
import spindrift.engine.noise.RandomStream;
import spindrift.terrain.flora.Kind;
import spindrift.terrain.flora.Strain;
import spindrift.terrain.rock.Sculptor;

class ModelsTest {
    /** Every edge is crossed as often one way as the other, and the triangles face outwards. */
    private static void assertWatertight(Triangles mesh) {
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

    private static double volumeM3(Triangles mesh) {
        int[] indices = mesh.indices();
        return IntStream.range(0, indices.length / 3)
                .mapToDouble(triangle -> mesh.position(indices[3 * triangle])
                                .dot(mesh.position(indices[3 * triangle + 1])
                                        .cross(mesh.position(indices[3 * triangle + 2])))
                        / 6)
                .sum();
    }

    static Stream<Kind> trees() {
        return Arrays.stream(Kind.values()).filter(Kind::isTree);
    }

    @ParameterizedTest
    @MethodSource("trees")
    void woodIsWatertightAndRootedOverSeeds(Kind kind) {
        for (int seed = 0; seed < 5; seed++) {
            Triangles wood = Nursery.plant(kind, new RandomStream(seed)).stream()
                    .filter(part -> part.material() == Part.Material.WOOD)
                    .findFirst()
                    .orElseThrow()
                    .mesh();

            assertWatertight(wood);
            assertThat(wood.bounds().low().y()).isLessThan(-0.5);
            assertThat(wood.bounds().high().y()).isBetween(0.7 * kind.heightM(), 1.25 * kind.heightM());
        }
    }

    @Test
    void aLimbHasTheVolumeOfItsRoundCone() {
        Wood wood = new Wood(0.05, 2);
        wood.add(new Limb(Vec3.ZERO, new Vec3(0, 2, 0), new Vec3(0, 4, 0), 0.4, 0.2));
        double frustum = Math.PI * 4 * (0.16 + 0.08 + 0.04) / 3;
        double caps = 2 * Math.PI * (0.064 + 0.008) / 3;

        assertThat(volumeM3(wood.dressed(Rgb.WHITE, Vec2.ZERO, height -> 1).mesh()))
                .isCloseTo(frustum + caps, withinPercentage(2));
    }

    @Test
    void bouldersAreWatertightAndUnlikeOverSeeds() {
        List<Triangles> boulders = IntStream.range(0, 30)
                .mapToObj(seed -> Sculptor.boulder(seed, 3))
                .toList();

        boulders.forEach(ModelsTest::assertWatertight);
        assertThat(boulders.stream().map(ModelsTest::volumeM3))
                .doesNotHaveDuplicates()
                .allMatch(volume -> volume > 0.8 && volume < 4.2);
    }

    @ParameterizedTest
    @CsvSource({"BOULDER, 0", "PEBBLE, 1", "FORMATION, 0", "FORMATION, 1", "FORMATION, 7"})
    void aRockIsWatertightAtEveryLevelOfDetail(Kind kind, int variant) {
        List<Triangles> levels = Nursery.levels(new Strain(kind, variant)).stream()
                .map(parts -> parts.get(0).mesh())
                .toList();

        levels.forEach(ModelsTest::assertWatertight);
        assertThat(levels.get(2).indices().length).isLessThan(levels.get(0).indices().length / 4);
        assertThat(volumeM3(levels.get(2))).isCloseTo(volumeM3(levels.get(0)), withinPercentage(25));
    }

    @Test
    void aSharperCurveIsMoreOfAnEdge() {
        Triangles stone = Sculptor.boulder(1, 3);
        List<Double> edges = Stream.of(0.05, 0.5, 50.0)
                .map(radius -> Triangles.of(
                        IntStream.range(0, stone.vertexCount())
                                .mapToObj(vertex ->
                                        stone.position(vertex).normalized().times(radius))
                                .toList(),
                        stone.indices()))
                .map(ball -> Sculptor.edges(ball)[0])
                .toList();

        assertThat(edges.get(0)).isGreaterThan(0.85);
        assertThat(edges.get(1)).isBetween(0.55, 0.7);
        assertThat(edges.get(2)).isCloseTo(0.5, within(0.01));
    }

    @Test
    void grassDoesNotFlutterAtItsRoot() {
        Part tuft = Nursery.plant(Kind.GRASS, new RandomStream(1)).get(0);
        for (int vertex = 0; vertex < tuft.mesh().vertexCount(); vertex++) {
            assertThat(tuft.normals()[vertex] >>> 24 == 0)
                    .isEqualTo(tuft.mesh().position(vertex).y() <= 0);
        }
    }
}
