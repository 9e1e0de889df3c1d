package spindrift.ocean.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.Shore;
import spindrift.ocean.surface.WaterSurface;

class ShallowsTest extends ShoreFixture {
    /** In the dark, all that shows is the white bed, which the land has lit with a sun 45° high. */
    @Test
    void theBedFadesByBeerAndLambertAlongRefractedPaths() {
        PreparedFeature flat = sea(0);
        for (double pitchDeg : new double[] {90, 40, 8}) {
            CameraView view = view(new Vec3(0, 20, 0), -pitchDeg, 36);
            float[] shallow = render(flat, view, skylight(0), SlopedSeabed.level(1));
            float[] deeper = render(flat, view, skylight(0), SlopedSeabed.level(4));

            double extraM = 3 / refractedCosine(pitchDeg) + 3 / refractedCosine(45);
            for (int channel = 0; channel < 3; channel++) {
                assertThat((double) deeper[4 * MIDDLE + channel] / shallow[4 * MIDDLE + channel])
                        .isCloseTo(Math.exp(-EXTINCTION.get(channel) * extraM), withinPercentage(2));
            }
        }
    }

    @Test
    void waterAtTheSeabedsEdgeMatchesTheOpenSea() {
        PreparedFeature sea = sea(12);
        CameraView view = view(new Vec3(0, 40, 0), -50, 36);

        float[] open = render(sea, view, skylight(1), Optional.empty());
        float[] overTheEdge = render(sea, view, skylight(1), SlopedSeabed.level(31.99));

        assertThat(mean(open, 3)).isPositive();
        for (int channel = 0; channel < 4; channel++) {
            assertThat(mean(overTheEdge, channel)).isCloseTo(mean(open, channel), withinPercentage(0.5));
        }
    }

    @Test
    void theCpuSurfaceMatchesTheDampedWavesAndSwash() {
        SlopedSeabed beach = new SlopedSeabed(0, 0.12, 0.3, 0, 1);
        CameraView view = view(new Vec3(0, 9, 22), -45, 36);
        render(sea(10), view, skylight(1), beach);
        float[] stored = buffers.surface().texture().download();
        WaterSurface cpuSurface = new WaterSurface(SEED, wind(10), ACTION_S);

        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (int pixel = 0; pixel < SIDE * SIDE; pixel += 211) {
            if (stored[4 * pixel + 2] > 0) {
                Vec3 drawn = view.eyeM().plus(SlopedSeabed.ray(view, pixel).times(stored[4 * pixel + 2]));
                heights.accept(drawn.y());
                errors.accept(Math.pow(drawn.y() - cpuSurface.heightAt(drawn.flat(), beach::shoalAt), 2));
                assertThat(drawn.y()).isGreaterThan(-beach.shoalAt(drawn.flat()).depthM() - 0.01);
            }
        }

        assertThat(heights.getMax() - heights.getMin()).isGreaterThan(0.25);
        assertThat(Math.sqrt(errors.getAverage())).isLessThan(0.02);
    }

    @Test
    void patchyFoamFormsOnlyAtTheWaterlineAndAgainstRock() {
        PreparedFeature breeze = sea(3.4);
        CameraView view = view(new Vec3(0, 8, 0), -90, 36);

        assertThat(mean(render(breeze, view, skylight(1), new SlopedSeabed(0.1, 0.02, 0, 0, 1)), 3))
                .isBetween(0.03, 0.4);
        assertThat(mean(render(breeze, view, skylight(1), SlopedSeabed.level(0.12)), 3))
                .isLessThan(0.5);
        assertThat(mean(render(breeze, view, skylight(1), SlopedSeabed.level(3)), 3))
                .isZero();
        assertThat(mean(render(breeze, view, skylight(1), new SlopedSeabed(3, 0, 0, 1, 1)), 3))
                .isBetween(0.005, 0.5);
    }

    @Test
    void shelterCalmsWhitecaps() {
        PreparedFeature gale = sea(20);
        CameraView view = view(new Vec3(0, 150, 0), -90, 36);

        double open = mean(render(gale, view, skylight(1), SlopedSeabed.level(31)), 3);
        double sheltered = mean(render(gale, view, skylight(1), new SlopedSeabed(8, 0, 1, 0, 1)), 3);

        assertThat(sheltered).isLessThan(0.05 * open);
    }

    /** Water reflects 13.3% of the light that meets it 70° from the vertical, by Fresnel's equations. */
    @Test
    void landIsReflectedByTheFresnelFactor() {
        CameraView view = view(new Vec3(0, 20, 0), -20, 36);
        Shore redCliff = SlopedSeabed.level(31.99).seenFrom(scope, view, 1, 0, 0, 1);

        float[] image = render(sea(0), view, skylight(0), Optional.of(redCliff));

        assertThat((double) image[4 * MIDDLE]).isCloseTo(0.133, withinPercentage(10));
        assertThat(image[4 * MIDDLE + 1]).isZero();
    }

    @Test
    void landsShadowTakesTheSunOffTheWater() {
        PreparedFeature sea = sea(5);
        CameraView view = view(new Vec3(0, 20, 0), -45, 36);

        assertThat(mean(render(sea, view, sunlight(), new SlopedSeabed(31, 0, 0, 0, 1)), 1))
                .isGreaterThan(0.01);
        assertThat(mean(render(sea, view, sunlight(), new SlopedSeabed(31, 0, 0, 0, 0)), 1))
                .isZero();
    }

    @Test
    void causticsConserveEnergy() {
        Caustics caustics = new Caustics(scope);
        caustics.at(10, wind(5), Vec2.ZERO);
        float[] before = caustics.texture().download();
        caustics.at(11, wind(5), Vec2.ZERO);
        float[] after = caustics.texture().download();

        // The texture holds an eighth of the light.
        DoubleSummaryStatistics light = IntStream.range(0, before.length / 4)
                .mapToDouble(texel -> 8 * before[4 * texel])
                .summaryStatistics();
        assertThat(light.getAverage()).isCloseTo(1, withinPercentage(8));
        assertThat(light.getMin()).isBetween(0.05, 0.5);
        assertThat(light.getMax()).isGreaterThan(4);
        assertThat(after).isNotEqualTo(before);
    }
}
