package spindrift.ocean.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jtransforms.fft.DoubleFFT_2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.camera.CameraPose;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.RandomStream;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.ViewTargets;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.ocean.spectrum.WaveSpectrum;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.ocean.surface.WaterSurface;

class WavesTest extends OceanGlFixture {
    private static final int N = Cascade.TEXELS;
    private static final int MODES = Cascade.MODES;

    @Test
    void theTransformMatchesJTransforms() {
        RandomStream random = new RandomStream(5);
        float[] waves = new float[2 * MODES * MODES * InverseFft.MAX_FIELDS];
        for (int i = 0; i < waves.length; i++) {
            waves[i] = (float) random.gaussian();
        }
        InverseFft fft = new InverseFft(scope);
        fft.spectrum.replace(waves);

        float[] texels = fft.run(InverseFft.MAX_FIELDS).buffer().download(2 * N * N * InverseFft.MAX_FIELDS);

        for (int field = 0; field < InverseFft.MAX_FIELDS; field++) {
            double[] expected = new double[2 * N * N];
            for (int i = 0; i < 2 * MODES * MODES; i++) {
                int column = Math.floorMod(i / 2 % MODES - MODES / 2, N);
                int row = Math.floorMod(i / 2 / MODES - MODES / 2, N);
                expected[2 * (row * N + column) + i % 2] = waves[2 * field * MODES * MODES + i];
            }
            new DoubleFFT_2D(N, N).complexInverse(expected, false);
            int start = field * expected.length;
            double worst = IntStream.range(0, expected.length)
                    .mapToDouble(i -> Math.abs(texels[start + i] - expected[i]))
                    .max()
                    .orElseThrow();
            // The values have a deviation of 128.
            assertThat(worst).isLessThan(0.005);
        }
    }

    private static double[] heights(WaveMaps maps, int cascade) {
        float[] texels = maps.displacement(cascade).download();
        // Applies the blur of the spline that shaders read it through, which the texels are sharpened against.
        double blur = cascade == 0 ? 1 / 6.0 : 1 / 12.0;
        double[] heights =
                IntStream.range(0, N * N).mapToDouble(i -> texels[4 * i + 1]).toArray();
        for (int step : new int[] {1, N}) {
            double[] sharp = heights.clone();
            Arrays.setAll(
                    heights,
                    i -> sharp[i]
                            + blur
                                    * (sharp[Math.floorMod(i - step, N * N)]
                                            + sharp[(i + step) % (N * N)]
                                            - 2 * sharp[i]));
        }
        return heights;
    }

    @ParameterizedTest
    @CsvSource({"5, 20, 0.472", "10, 100, 2.139", "20, 300, 7.288"})
    void theDrawnSeaHasItsSignificantHeight(double wind, double fetchKm, double heightM) {
        WaveMaps maps = new WaveMaps(scope, new InverseFft(scope));
        maps.update(WaveSpectrum.of(new SeaState(wind, 200, 1000 * fetchKm, 1, Swell.NONE)), 3, 43_200);

        double variance = IntStream.range(0, 3)
                .mapToDouble(cascade -> Arrays.stream(heights(maps, cascade))
                        .map(h -> h * h)
                        .average()
                        .orElseThrow())
                .sum();

        assertThat(4 * Math.sqrt(variance)).isCloseTo(heightM, withinPercentage(2));
    }

    @ParameterizedTest
    @CsvSource({"270, 1, 0", "0, 0, 1", "135, -0.707, -0.707"})
    void wavesTravelDownwindAtTheirPhaseSpeed(double fromDeg, double east, double south) {
        WaveSpectrum spectrum = WaveSpectrum.of(new SeaState(10, fromDeg, 1e5, 1, Swell.NONE));
        WaveMaps maps = new WaveMaps(scope, new InverseFft(scope));
        maps.update(spectrum, 1, 100);
        double[] before = heights(maps, 0);
        maps.update(spectrum, 1, 101);

        Vec2 movedM = PatternShift.best(before, heights(maps, 0), N, 10).times(401.0 / N);

        // The peak's period is 6.23 s, for a phase speed of gT / 2π = 9.7 m/s. Shorter waves slow the pattern a little.
        assertThat(movedM.length()).isBetween(7.0, 11.0);
        assertThat(movedM.dot(new Vec2(east, south)) / movedM.length()).isGreaterThan(0.95);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 43200", "9e6, -4e6, 31536000.25"})
    void theCpuSurfaceMatchesTheDrawnOneWithinThreeCentimetres(double eastM, double southM, double actionS) {
        SeaState state = new SeaState(10, 250, 1e5, 1, new Swell(1.2, 11, 200));
        FrameSize size = new FrameSize(1024, 576);
        CameraPose pose = new CameraPose(new Vec3(0, 12, 0), Vec3.ofBearing(70, -35), Vec3.ofBearing(70, 55), 28);
        CameraView view = new CameraView(new Vec2(eastM, southM), pose, size, Vec2.ZERO);
        ViewTargets targets = targets(size.width(), size.height(), Quality.STANDARD);
        SeaSnapshot sea = new SeaSnapshot(state, 250, lastTicks(steadyTimeline(state, actionS), 20));
        drawWater(simulate(7, sea, actionS), targets, view, skylight(1), Optional.empty());
        float[] stored = targets.buffers().surface().texture().download();
        WaterSurface cpuSurface = new WaterSurface(7, state, actionS);

        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        DoubleSummaryStatistics squaredErrors = new DoubleSummaryStatistics();
        for (int pixel = 0; pixel < size.pixels(); pixel += 1499) {
            Vec3 ray = pose.forward()
                    .plus(pose.right().times((pixel % 1024 - 511.5) * view.pixelAngle()))
                    .plus(pose.up().times((Math.floorDiv(pixel, 1024) - 287.5) * view.pixelAngle()));
            Vec3 drawn = view.eyeM().plus(ray.normalized().times(stored[4 * pixel + 2]));
            heights.accept(drawn.y());
            squaredErrors.accept(Math.pow(drawn.y() - cpuSurface.heightAt(drawn.flat()), 2));
        }

        assertThat(heights.getMax() - heights.getMin()).isBetween(1.2, 5.0);
        assertThat(Math.sqrt(squaredErrors.getAverage())).isLessThan(0.03);
    }
}
