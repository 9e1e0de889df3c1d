package spindrift.ocean.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.Quality;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderPhase;
import spindrift.ocean.surface.WaterSurface;

class UnderwaterTest extends ShoreFixture {
    @Test
    void snellsWindowEndsAtTheCriticalAngle() {
        CameraView view = view(new Vec3(0, -1, 0), 90, 12);

        float[] image = render(sea(0), view, skylight(1), Optional.empty());

        // The sky is white, and the deep water that is reflected outside the window has almost no red.
        double widestDeg = IntStream.range(0, SIDE * SIDE)
                .filter(pixel -> image[4 * pixel] > 0.35)
                .mapToDouble(pixel ->
                        Math.toDegrees(Math.acos(SlopedSeabed.ray(view, pixel).y())))
                .max()
                .orElseThrow();
        assertThat(widestDeg).isCloseTo(48.6, within(0.7));
        // Radiance grows by the square of the index, less 2% that is reflected and what a metre absorbs.
        assertThat((double) image[4 * MIDDLE])
                .isCloseTo(0.98 * WATER_INDEX * WATER_INDEX * Math.exp(-EXTINCTION.get(0)), withinPercentage(2));
        assertThat(image[0]).isLessThan(0.01f);
    }

    @Test
    void theBedFadesWithRangeAndTheWaterDarkensWithDepth() {
        PreparedFeature flat = sea(0);
        float[] near = render(flat, view(new Vec3(0, -7, 0), -90, 36), skylight(0), SlopedSeabed.level(8));
        float[] far = render(flat, view(new Vec3(0, -2, 0), -90, 36), skylight(0), SlopedSeabed.level(8));
        for (int channel = 0; channel < 3; channel++) {
            assertThat((double) far[4 * MIDDLE + channel] / near[4 * MIDDLE + channel])
                    .isCloseTo(Math.exp(-5 * EXTINCTION.get(channel)), withinPercentage(1));
        }

        float[] shallow = render(flat, view(new Vec3(0, -3, 0), 0, 36), skylight(1), Optional.empty());
        float[] deep = render(flat, view(new Vec3(0, -40, 0), 0, 36), skylight(1), Optional.empty());
        assertThat(mean(deep, 2)).isBetween(0.01 * mean(shallow, 2), 0.5 * mean(shallow, 2));
        assertThat(mean(deep, 1) / mean(deep, 2)).isLessThan(0.6 * mean(shallow, 1) / mean(shallow, 2));
    }

    /** The dome port is 0.45 m in radius. */
    @Test
    void theWaterlineIsWhereTheSurfaceCrossesTheDomePort() {
        WaterSurface cpuSurface = new WaterSurface(SEED, wind(4), ACTION_S);
        Vec3 eyeM = new Vec3(0, cpuSurface.heightAt(Vec2.ZERO) + 0.03, 0);
        CameraView view = view(eyeM, 0, 24);
        PreparedFeature sea = sea(4);
        RenderContext context = drawWater(sea, targets, view, skylight(1), Optional.empty());
        float[] image = drawAlone(sea, RenderPhase.FOREGROUND, context);
        for (int column = 4; column < SIDE; column += 15) {
            int first = column;
            double[] covers = IntStream.range(0, SIDE)
                    .mapToDouble(row -> image[4 * (row * SIDE + first) + 3])
                    .toArray();
            int wetRows =
                    (int) Arrays.stream(covers).filter(cover -> cover == 1).count();
            assertThat(Arrays.copyOfRange(covers, 0, wetRows)).containsOnly(1);
            assertThat(Arrays.copyOfRange(covers, wetRows + 3, SIDE)).containsOnly(0);
            Vec3 onPort =
                    eyeM.plus(SlopedSeabed.ray(view, wetRows * SIDE + column).times(0.45));
            assertThat(onPort.y()).isCloseTo(cpuSurface.heightAt(onPort.flat()), within(0.02));
        }
        assertThat(context.lensClarity().orElseThrow().download()[0]).isZero();
    }

    @Test
    void anEyeInATroughBelowSeaLevelIsDry() {
        WaterSurface cpuSurface = new WaterSurface(SEED, wind(16), ACTION_S);
        Vec3 trough = IntStream.range(0, 40)
                .mapToObj(step -> new Vec2(0, 9 * step))
                .map(restM -> restM.atHeight(0).plus(cpuSurface.displacement(restM)))
                .min(Comparator.comparingDouble(Vec3::y))
                .orElseThrow();
        CameraView view = view(trough.plus(new Vec3(0, 1, 0)), 0, 24);
        PreparedFeature sea = sea(16);
        RenderContext context = drawWater(sea, targets(SIDE, SIDE, Quality.DRAFT), view, skylight(1), Optional.empty());

        assertThat(view.eyeM().y()).isNegative();
        assertThat(drawAlone(sea, RenderPhase.FOREGROUND, context)).containsOnly(0);
        assertThat(context.lensClarity().orElseThrow().download()[0]).isEqualTo(1);
    }
}
