package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static spindrift.world.render.TestRenderer.HEIGHT;
import static spindrift.world.render.TestRenderer.SIZE;
import static spindrift.world.render.TestRenderer.WIDTH;
import static spindrift.world.render.TestRenderer.brightness;
import static spindrift.world.render.TestRenderer.difference;
import static spindrift.world.render.TestRenderer.level;
import static spindrift.world.render.TestRenderer.render;
import static spindrift.world.render.TestRenderer.renderSmall;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlOptions;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.world.state.WorldState;

@Tag("gl")
class WorldRendererTest {
    @Test
    void aFrameDoesNotDependOnEarlierOnes() {
        WorldState state = new TestScene()
                .wind(16, 1)
                .cover(0.6)
                .storm(1, 0, -1500)
                .fog(0.3)
                .camera(4, 0, 8, 28)
                .bolt(1200, 0.6)
                .state();
        Frame fresh = TestRenderer.renderInNewContext(GlOptions.DEFAULT, TestRenderer.SMALL, state)
                .get(0);

        render(
                new TestScene().hour(17.8).cover(1).camera(2000, 40, -30, 14).state(),
                RenderSettings.of(new FrameSize(60, 90), Quality.FINAL));
        renderSmall(new TestScene()
                .night(0.4)
                .storm(0.7, 4000, 0)
                .fog(0.8)
                .rain(0.5)
                .camera(9, 240, 20, 20));

        assertThat(Arrays.mismatch(render(state, TestRenderer.SMALL).rgb(), fresh.rgb()))
                .isEqualTo(-1);
    }

    @Test
    void coverRunsFromBlueSkyToOvercast() {
        List<Double> blueShares = DoubleStream.of(0, 0.35, 0.7, 1)
                .mapToObj(cover -> renderSmall(new TestScene().cover(cover).camera(9, 60, 35, 20)))
                .map(frame -> IntStream.range(0, frame.size().pixels())
                        .map(i -> level(frame, i, 0, 2) - level(frame, i, 0, 0) > 45 ? 1 : 0)
                        .average()
                        .orElseThrow())
                .toList();

        assertThat(blueShares).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
        assertThat(blueShares.get(0)).isGreaterThan(0.95);
        assertThat(blueShares.get(3)).isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 9, 150, 3000})
    void theHorizonIsCleanAndDipsAsTheEarthCurves(double heightM) {
        double dipDeg = Math.toDegrees(Math.acos(6_360_000 / (6_360_000 + heightM)));
        Frame frame = render(new TestScene()
                .cover(0)
                .wind(2, 1)
                .camera(heightM, 60, -dipDeg, 60)
                .state());

        for (int y = HEIGHT / 2 - 3; y <= HEIGHT / 2; y++) {
            for (int x = 1; x < WIDTH; x++) {
                assertThat(level(frame, x, y, 1))
                        .as("%d, %d", x, y)
                        .isCloseTo(level(frame, x - 1, y, 1), within(y < HEIGHT / 2 ? 3 : 8));
            }
        }
        assertThat(brightness(frame, HEIGHT / 2 + 6, HEIGHT / 2 + 12))
                .isLessThan(0.9 * brightness(frame, HEIGHT / 2 - 3, HEIGHT / 2 - 1));
    }

    @Test
    void driftingCloudsDoNotShimmer() {
        TestScene scene = new TestScene().cover(0.5).wind(14, 1).camera(9, 0, 25, 35);
        List<Frame> frames = IntStream.range(0, 3)
                .mapToObj(i -> render(scene.later(1 / 30.0).state()))
                .toList();

        long flickering = IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> departure(frames, i) >= 4)
                .count();

        assertThat(difference(frames.get(0), frames.get(2))).isPositive();
        assertThat(flickering).isLessThan(WIDTH * HEIGHT / 2000);
    }

    /** How far the middle of three frames is from its neighbours' mean. Real motion counts too. */
    private static double unsteadiness(RenderSettings settings) {
        TestScene scene = new TestScene().wind(10, 1).camera(9, 150, -12, 50);
        List<Frame> frames = IntStream.range(0, 3)
                .mapToObj(i -> render(scene.later(1 / 30.0).state(), settings))
                .toList();
        return IntStream.range(0, WIDTH * HEIGHT)
                .mapToDouble(i -> departure(frames, i))
                .average()
                .orElseThrow();
    }

    private static double departure(List<Frame> three, int pixel) {
        double between = (level(three.get(0), pixel, 0, 1) + level(three.get(2), pixel, 0, 1)) / 2.0;
        return Math.abs(level(three.get(1), pixel, 0, 1) - between);
    }

    @Test
    void theSeaFromOneSampleIsNearlyAsSteadyAsFromMany() {
        double smoothed = unsteadiness(RenderSettings.of(SIZE, Quality.FINAL));

        assertThat(unsteadiness(RenderSettings.of(SIZE, Quality.STANDARD))).isLessThan(1.5 * smoothed);
    }

    @Test
    void moreSamplesComeCloserToTheConvergedImage() {
        WorldState state = new TestScene().wind(12, 1).camera(6, 235, -8, 28).state();
        Frame converged = render(state, new RenderSettings(SIZE, Quality.FINAL, 16));

        double standard = difference(render(state), converged);

        assertThat(difference(render(state, RenderSettings.of(SIZE, Quality.FINAL)), converged))
                .isPositive()
                .isLessThan(standard / 2);
    }

    @ParameterizedTest
    @CsvSource({
        // hour, wind, gain, cover, height, pitch, lens
        "15.5, 0, 1, 0, 2, -5, 35",
        "15.5, 10, 0, 0.3, 0, 0, 35",
        "15.5, 40, 3, 1, 1, -10, 8",
        "15.5, 10, 1, 0.6, 1100, 0, 20",
        "15.5, 10, 1, 0.9, 3600, -90, 20",
        "17.8, 10, 1, 0.7, 10000, -20, 20",
        "17.8, 10, 1, 0.7, 5, 90, 35",
        "17.8, 10, 1, 0.3, 20, 0, 1000",
        "18, 10, 1, 0.3, -3, 0, 35"
    })
    void theEdgesOfTheRangesGiveAFiniteImage(
            double hour, double wind, double gain, double cover, double heightM, double pitchDeg, double lensMm) {
        TestScene scene =
                new TestScene().hour(hour).wind(wind, gain).cover(cover).location(-8e5, 6e5);

        Frame frame = renderSmall(scene.camera(heightM, 265, pitchDeg, lensMm));

        assertThat(brightness(frame)).isBetween(1e-5, 0.95);
    }

    @ParameterizedTest
    @CsvSource({"0, -90", "-4, 10", "60, 90", "600, 0", "10000, -90"})
    void allWeatherAtOnceGivesAFiniteImageUnderASunAtTheZenith(double heightM, double pitchDeg) {
        TestScene scene = new TestScene()
                .cover(0)
                .wind(3, 1)
                .location(8e6, -6e6)
                .storm(1, 8e6, -6e6)
                .fog(1)
                .rain(1);

        Frame frame = renderSmall(scene.sunAndMoon(SunAndMoon.of(Vec3.UP, 0.5))
                .camera(heightM, 0, pitchDeg, 12)
                .bolt(1, 1));

        assertThat(brightness(frame)).isBetween(1e-5, 0.95);
    }
}
