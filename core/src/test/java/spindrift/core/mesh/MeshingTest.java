package spindrift.core.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;

class MeshingTest {
    private static final double RADIUS = 10;

    private static Volume ball(DoubleUnaryOperator byDistance) {
        Volume volume = Volume.covering(new Box(new Vec3(-14, -13, -15), new Vec3(14, 13, 15)), 0.5);
        for (int i = 0; i < volume.values().length; i++) {
            volume.values()[i] =
                    (float) byDistance.applyAsDouble(volume.positionOf(i).length());
        }
        return volume;
    }

    /** Returns the enclosed volume, by the divergence theorem. Only a closed mesh gives the same from every origin. */
    private static double enclosed(TriangleMesh mesh, Vec3 origin) {
        double sum = 0;
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i += 3) {
            Vec3 area = mesh.position(indices[i + 1])
                    .minus(origin)
                    .cross(mesh.position(indices[i + 2]).minus(origin));
            sum += mesh.position(indices[i]).minus(origin).dot(area) / 6;
        }
        return sum;
    }

    @Test
    void aBallsMeshLiesOnItAndEnclosesItsVolume() {
        TriangleMesh mesh = SurfaceNets.mesh(ball(distance -> RADIUS - distance));

        List<Vec3> normals = mesh.normals();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            assertThat(mesh.position(vertex).length()).isCloseTo(RADIUS, within(0.03));
            assertThat(normals.get(vertex)
                            .normalized()
                            .dot(mesh.position(vertex).normalized()))
                    .isGreaterThan(0.95);
        }
        assertThat(enclosed(mesh, new Vec3(900, -400, 70))).isCloseTo(4 * Math.PI * 1000 / 3, withinPercentage(1));
    }

    private static List<List<Integer>> runsOf(int length, TriangleMesh mesh) {
        List<Integer> indices = Arrays.stream(mesh.indices()).boxed().toList();
        return IntStream.range(0, indices.size() / length)
                .mapToObj(run -> indices.subList(run * length, (run + 1) * length))
                .toList();
    }

    /** Counts vertex shader runs on a GPU that shades each vertex once for every hundred triangles. */
    private static long shaded(TriangleMesh mesh) {
        return runsOf(300, mesh).stream()
                .mapToLong(run -> run.stream().distinct().count())
                .sum();
    }

    @Test
    void mortonOrderKeepsTheTrianglesAndReusesMoreVertices() {
        TriangleMesh scanned = SurfaceNets.mesh(ball(distance -> RADIUS - distance));
        TriangleMesh sorted = scanned.mortonOrdered();

        assertThat(Set.copyOf(runsOf(3, sorted))).isEqualTo(Set.copyOf(runsOf(3, scanned)));
        assertThat(sorted.indices()).hasSameSizeAs(scanned.indices());
        assertThat((double) shaded(sorted)).isLessThan(0.85 * shaded(scanned));
    }

    @Test
    void aCoarserCopyIsSmallerAndStillClosed() {
        TriangleMesh fine = SurfaceNets.mesh(ball(distance -> RADIUS - distance));
        TriangleMesh coarse = new VertexClustering(fine, 2).coarse();

        assertThat(coarse.indices().length).isLessThan(fine.indices().length / 10);
        assertThat(enclosed(coarse, new Vec3(900, -400, 70)))
                .isCloseTo(enclosed(coarse, Vec3.ZERO), within(1e-3))
                .isCloseTo(enclosed(fine, Vec3.ZERO), withinPercentage(5));
    }

    @ParameterizedTest
    @CsvSource({"0, 90", "90, 0", "200, 10", "310, 40", "45, -35"})
    void thePathOutOfABallsCentreIsItsRadius(double bearing, double elevation) {
        Vec3 direction = Vec3.ofBearing(bearing, elevation);
        Volume paths = ball(distance -> distance < RADIUS ? 1 : 0).integratedTowards(direction);

        assertThat(paths.at(Vec3.ZERO)).isCloseTo(RADIUS, within(0.6));
        assertThat(paths.at(direction.times(-11))).isCloseTo(2 * RADIUS, within(0.8));
        assertThat(paths.at(direction.times(11.5))).isLessThan(0.01);
    }

    @Test
    void aBlurHasTheDeviationThatWasAskedFor() {
        Volume blurred = ball(distance -> distance == 0 ? 1 : 0).blurred(1.5);

        double mass = 0;
        double moment = 0;
        for (int i = 0; i < blurred.values().length; i++) {
            mass += blurred.values()[i];
            moment += blurred.values()[i] * Math.pow(blurred.positionOf(i).z(), 2);
        }
        assertThat(mass).isCloseTo(1, within(1e-3));
        assertThat(Math.sqrt(moment)).isCloseTo(1.5, within(0.01));
    }
}
