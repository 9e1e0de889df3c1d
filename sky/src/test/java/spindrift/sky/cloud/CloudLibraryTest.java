package spindrift.sky.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.core.cache.BakeCache;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;

class CloudLibraryTest {
    private static final CloudLibrary LIBRARY =
            new CloudLibrary(new BakeCache(Path.of(System.getProperty("spindrift.root"), "target/test-cache/bakes")));

    private static List<CloudShapeId> shapes() {
        return Arrays.stream(CloudKind.values())
                .flatMap(kind -> IntStream.range(0, kind.shapes()).mapToObj(number -> new CloudShapeId(kind, number)))
                .toList();
    }

    @Test
    void everyLevelOfEveryShapeIsWatertight() {
        shapes().parallelStream().forEach(CloudLibraryTest::assertWatertight);
    }

    private static void assertWatertight(CloudShapeId id) {
        for (CloudShape.Level level : LIBRARY.of(id).shape().levels()) {
            int[] indices = level.mesh().indices();
            long[] forward = new long[indices.length];
            long[] backward = new long[indices.length];
            for (int i = 0; i < indices.length; i++) {
                long next = indices[i % 3 == 2 ? i - 2 : i + 1];
                forward[i] = (long) indices[i] << 32 | next;
                backward[i] = next << 32 | indices[i];
            }
            Arrays.sort(forward);
            Arrays.sort(backward);

            assertThat(indices.length).isGreaterThan(60);
            assertThat(Arrays.mismatch(forward, backward))
                    .as("first edge of %s with no twin", id)
                    .isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"TOWER", "HEAP", "PUFF"})
    void aCumulusIsCutFlatAtItsBase(CloudKind kind) {
        TriangleMesh mesh =
                LIBRARY.of(new CloudShapeId(kind, 3)).shape().levels().get(0).mesh();
        double rippleM = 45 * kind.featureScale();

        long onBase = IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> mesh.position(vertex).y() < rippleM)
                .count();

        assertThat(mesh.bounds().low().y()).isGreaterThan(-rippleM);
        assertThat(mesh.bounds().high().y()).isGreaterThan(4 * rippleM);
        assertThat(onBase).isGreaterThan(mesh.vertexCount() / 8);
    }

    @ParameterizedTest
    @CsvSource({"13, 1", "35, -1"})
    void theSideTowardsTheSunIsLit(int step, int eastward) {
        CloudShapeId id = new CloudShapeId(CloudKind.PUFF, 8);
        TriangleMesh mesh = LIBRARY.of(id).shape().levels().get(0).mesh();
        List<Vec3> normals = mesh.normals();
        int[] light = LIBRARY.of(id).sunlight(new BakedLightDirection(step, 0)).get(0);

        IntToDoubleFunction meanFacing = side -> IntStream.range(0, light.length)
                .filter(vertex -> side * normals.get(vertex).normalized().x() > 0.7)
                .map(vertex -> light[vertex] & 0xFF)
                .average()
                .orElseThrow();

        assertThat(meanFacing.applyAsDouble(eastward)).isGreaterThan(3 * meanFacing.applyAsDouble(-eastward));
    }
}
