package spindrift.actors.boat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.TextureImage;
import spindrift.actors.parts.ModelBuilder;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;

/** Finds where the name's paint lies on the hull, by sampling the lettered triangles' texture. */
class HullSidesTest {
    /** Returns the painted points of a black hull. The name is a bar whose first {@code inked} pixels have ink. */
    private static List<Vec3> paintedM(int width, int inked) {
        byte[] coverage = new byte[width * 60];
        for (int pixel = 0; pixel < coverage.length; pixel++) {
            coverage[pixel] = (byte) (pixel % width < inked ? 255 : 0);
        }
        ModelBuilder model = new ModelBuilder();
        new HullSides(
                        SteamerHull.SCHEME,
                        new Livery(
                                Optional.of(Lettering.imageOf(width, 60, coverage)),
                                Optional.empty(),
                                Optional.empty()))
                .addTo(model.parts());
        Submesh lettered = model.build(0).get(1);
        TextureImage atlas = lettered.material().maps().colour().orElseThrow();
        int[] corners = lettered.mesh().indices();
        float[] uvs = lettered.uvs();
        RandomStream random = new RandomStream(1);
        List<Vec3> points = new ArrayList<>();
        for (int sample = 0; sample < 20_000; sample++) {
            int first = 3 * random.below(corners.length / 3);
            double root = Math.sqrt(random.unit());
            double across = random.unit();
            double[] weights = {1 - root, root * across, root * (1 - across)};
            Vec3 atM = Vec3.ZERO;
            Vec2 uv = Vec2.ZERO;
            for (int corner = 0; corner < 3; corner++) {
                int vertex = corners[first + corner];
                atM = atM.plus(lettered.mesh().position(vertex).times(weights[corner]));
                uv = uv.plus(new Vec2(uvs[2 * vertex], uvs[2 * vertex + 1]).times(weights[corner]));
            }
            int texel = (int) (uv.z() * atlas.height()) * atlas.width() + (int) (uv.x() * atlas.width());
            if (Byte.toUnsignedInt(atlas.rgba()[4 * texel + 2]) > 120) {
                points.add(atM);
            }
        }
        return points;
    }

    private static DoubleSummaryStatistics alongBow(List<Vec3> pointsM, int side) {
        return pointsM.stream()
                .filter(atM -> atM.z() < 0 && side * atM.x() > 0)
                .mapToDouble(Vec3::z)
                .summaryStatistics();
    }

    @Test
    void theNameReadsLeftToRightFromOutsideOnBothBowsAndTheStern() {
        List<Vec3> firstLetter = paintedM(600, 100);

        // It starts at the fore end to port, and at the aft end to starboard.
        assertThat(alongBow(firstLetter, 1).getAverage()
                        - alongBow(firstLetter, -1).getAverage())
                .isBetween(2.0, 3.0);
        assertThat(firstLetter.stream().filter(atM -> atM.z() > 0)).isNotEmpty().allMatch(atM -> atM.x() < -0.5);
    }

    @Test
    void bothEndsOfALongNameFit() {
        List<Vec3> firstLetter = paintedM(2400, 60);

        assertThat(List.of(alongBow(firstLetter, 1), alongBow(firstLetter, -1)))
                .allMatch(found -> found.getCount() > 10);
    }

    @Test
    void anEmptyNameLeavesTheHullBare() {
        assertThat(paintedM(0, 0)).isEmpty();
    }
}
