package spindrift.actors.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.model.Model;
import spindrift.actors.model.Submesh;
import spindrift.core.math.Box;

class FigureModelTest {
    private static final FigureModel BAREHEADED = new FigureModel(FigureModel.Dress.WORKER, 0, 0);

    private static int triangles(Model model) {
        return model.submeshes().stream()
                .mapToInt(part -> part.mesh().indices().length / 3)
                .sum();
    }

    private static Box bounds(Model model) {
        return model.submeshes().stream()
                .map(part -> part.mesh().bounds())
                .reduce(Box::union)
                .orElseThrow();
    }

    @Test
    void aCoarserLevelHasFewerTrianglesAndTheSameOutlineToHalfAPixel() {
        Model fine = BAREHEADED.atDetail(0.005).build();
        int before = triangles(fine);
        assertThat(bounds(fine).high().y()).isCloseTo(1.75, within(0.015));
        for (double pixelM : new double[] {0.015, 0.0451, 0.1351}) {
            Model coarse = BAREHEADED.atDetail(pixelM).build();

            assertThat(triangles(coarse)).isLessThan(before / 2);
            assertThat(bounds(coarse).high().y()).isCloseTo(bounds(fine).high().y(), within(pixelM / 2));
            assertThat(bounds(coarse).low().y()).isCloseTo(0, within(pixelM / 2));
            before = triangles(coarse);
        }
        assertThat(before).isLessThan(1000);
    }

    @Test
    void everyLevelHasOneHash() {
        assertThat(BAREHEADED.atDetail(1).canonicalForm()).isEqualTo(BAREHEADED.canonicalForm());
    }

    @ParameterizedTest
    @CsvSource({"WORKER, 2", "WORKER, 3", "OFFICER, 1"})
    void everyVertexIsFiniteAndWhollyBound(FigureModel.Dress dress, int variant) {
        for (Submesh part : new FigureModel(dress, variant, 2).build().submeshes()) {
            for (float[] values : List.of(part.mesh().positions(), part.normals(), part.colours())) {
                assertThat(Floats.asList(values)).allMatch(Float::isFinite);
            }
            assertThat(Lists.partition(Floats.asList(part.weights()), 4))
                    .allMatch(weights -> Math.abs(weights.stream().reduce(0f, Float::sum) - 1) < 1e-5);
        }
    }
}
