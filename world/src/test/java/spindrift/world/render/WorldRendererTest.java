package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.DeviceChoice;
import spindrift.engine.gl.GlContext;
import spindrift.engine.math.Rgb;
import spindrift.world.state.FrameState;

class WorldRendererTest {
    private static final Path CACHE = Path.of(System.getProperty("spindrift.root"), "target/test-cache");
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;
    private static final FrameSize SIZE = new FrameSize(WIDTH, HEIGHT);

    private static GlContext context;
    private static WorldRenderer renderer;

    @BeforeAll
    static void open() {
        context = GlContext.open(DeviceChoice.AUTO);
        renderer = new WorldRenderer(context, CACHE);
    }

    @AfterAll
    static void close() {
        renderer.close();
        context.close();
    }

    private static Frame render(FrameState state) {
        return render(state, RenderSettings.of(SIZE, Quality.STANDARD));
    }

    private static Frame render(FrameState state, RenderSettings settings) {
        Frame frame = renderer.render(state, settings);
        assertThat(frame.firstNonFinite()).isEmpty();
        return frame;
    }

    private static int level(Frame frame, int x, int y, int channel) {
        return frame.rgb()[3 * (y * WIDTH + x) + channel] & 0xFF;
    }

    /** The mean light that a display gives for some rows. */
    private static double brightness(Frame frame, int fromRow, int toRow) {
        return IntStream.range(fromRow * WIDTH, toRow * WIDTH)
                .mapToDouble(i ->
                        new Rgb(shown(frame, 3 * i), shown(frame, 3 * i + 1), shown(frame, 3 * i + 2)).luminance())
                .average()
                .orElseThrow();
    }

    private static double shown(Frame frame, int index) {
        return Math.pow((frame.rgb()[index] & 0xFF) / 255.0, 2.2);
    }

    private static double difference(Frame first, Frame second) {
        return IntStream.range(0, first.rgb().length)
                .map(i -> Math.abs((first.rgb()[i] & 0xFF) - (second.rgb()[i] & 0xFF)))
                .average()
                .orElseThrow();
    }

    @Test
    void whatWasRenderedBeforeLeavesNoTrace() {
        FrameState state =
                new Takes().wind(16, 1).cover(0.6).camera(12, 0, 8, 28).bolt().state();
        Frame fresh;
        try (WorldRenderer other = new WorldRenderer(context, CACHE)) {
            fresh = other.render(state, RenderSettings.of(SIZE, Quality.STANDARD));
        }

        render(
                new Takes().hour(17.8).cover(1).camera(2000, 40, -30, 14).state(),
                RenderSettings.of(new FrameSize(200, 300), Quality.FINAL));
        render(new Takes().hour(17.8).cover(0.8).state());

        assertThat(Arrays.mismatch(render(state).rgb(), fresh.rgb())).isEqualTo(-1);
    }

    @ParameterizedTest
    // At night the bolt alone outshines the scene, so that camera looks past it.
    @CsvSource({"17.8, 0.9, 2500, 0, 1.1", "17.8, 1, 700, 0, 1.1", "15.5, 0.9, 2500, 0, 1.03", "24, 1, 1500, 75, 1.1"})
    void aFlashLightsCloudAndSeaWithinItsCap(
            double hour, double cover, double rangeM, double yawDeg, double leastGain) {
        Takes take = new Takes().hour(hour).cover(cover).wind(14, 1).camera(12, yawDeg, 6, 24);
        Frame dark = render(take.state());
        Frame lit = render(take.bolt().state(rangeM));

        assertThat(brightness(lit, 0, HEIGHT) / brightness(dark, 0, HEIGHT)).isBetween(leastGain, 1.7);
        assertThat(brightness(lit, 0, 40)).isGreaterThan(leastGain * brightness(dark, 0, 40));
        assertThat(brightness(lit, 125, HEIGHT)).isGreaterThan(leastGain * brightness(dark, 125, HEIGHT));
    }

    @Test
    void coverRunsFromBlueSkyToOvercast() {
        List<Double> blueShares = DoubleStream.of(0, 0.35, 0.7, 1)
                .mapToObj(cover ->
                        render(new Takes().cover(cover).camera(9, 60, 35, 20).state()))
                .map(frame -> IntStream.range(0, WIDTH * HEIGHT)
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
        Frame frame = render(
                new Takes().cover(0).wind(2, 1).camera(heightM, 60, -dipDeg, 60).state());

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
        Takes take = new Takes().cover(0.5).wind(14, 1).camera(9, 0, 25, 35);
        List<Frame> frames = IntStream.range(0, 3)
                .mapToObj(i -> render(take.later(1 / 30.0).state()))
                .toList();

        long flickering = IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> departure(frames, i) >= 4)
                .count();

        assertThat(difference(frames.get(0), frames.get(2))).isPositive();
        assertThat(flickering).isLessThan(WIDTH * HEIGHT / 2000);
    }

    /** How far the middle of three frames is from its neighbours' mean. Real motion counts too. */
    private static double unsteadiness(RenderSettings settings) {
        Takes take = new Takes().wind(10, 1).camera(9, 150, -12, 50);
        List<Frame> frames = IntStream.range(0, 3)
                .mapToObj(i -> render(take.later(1 / 30.0).state(), settings))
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
    void moreSamplesComeCloserToTheConvergedPicture() {
        FrameState state = new Takes().wind(12, 1).camera(6, 235, -8, 28).state();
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
        "24, 10, 1, 0.3, 5, 0, 35"
    })
    void theEdgesOfTheRangesGiveAFinitePicture(
            double hour, double wind, double gain, double cover, double heightM, double pitchDeg, double lensMm) {
        Takes take = new Takes().hour(hour).wind(wind, gain).cover(cover).location(-8e5, 6e5);

        Frame frame = render(take.camera(heightM, 265, pitchDeg, lensMm).state());

        assertThat(brightness(frame, 0, HEIGHT)).isBetween(1e-5, 0.95);
    }
}
