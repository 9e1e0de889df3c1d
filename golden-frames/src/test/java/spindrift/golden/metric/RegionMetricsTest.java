package spindrift.golden.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import spindrift.core.criteria.Metric;
import spindrift.core.criteria.Region;
import spindrift.core.frame.Frame;
import spindrift.golden.SyntheticFrames;

class RegionMetricsTest {
    private static final int WIDTH = 240;
    private static final int HEIGHT = 120;
    private static final int[] SEA = {20, 60, 110};
    private static final int[] FOAM = {215, 225, 230};

    private static Frame foamWhere(BiPredicate<Integer, Integer> white) {
        return SyntheticFrames.paint(WIDTH, HEIGHT, (x, y, channel) -> (white.test(x, y) ? FOAM : SEA)[channel]);
    }

    private static Frame grey(IntBinaryOperator level) {
        return SyntheticFrames.paint(WIDTH, HEIGHT, (x, y, channel) -> level.applyAsInt(x, y));
    }

    private static double read(Metric metric, Frame frame) {
        return RegionMetrics.measure(metric, new FrameWindow(frame, List.of()), Region.FRAME)
                .orElseThrow();
    }

    /** A box of three passes -1/3 of the finest wave along each axis, so a chequerboard keeps 8/9 and stripes 4/3, away from the border. */
    @Test
    void detailIsWhatASmallBlurRemoves() {
        assertThat(read(Metric.DETAIL, grey((x, y) -> 100 + 18 * (1 - 2 * ((x + y) % 2)))))
                .isCloseTo(16, withinPercentage(1));
        assertThat(read(Metric.DETAIL, grey((x, y) -> 100 + 18 * (1 - 2 * (x % 2)))))
                .isCloseTo(24, within(0.1));
        assertThat(read(Metric.DETAIL, grey((x, y) -> x))).isLessThan(0.05);
    }

    @Test
    void aSquareOfFoamIsSolidAndHasLittleEdge() {
        Frame square = foamWhere((x, y) -> x >= 50 && x < 90 && y >= 40 && y < 80);
        assertThat(read(Metric.FOAM, square)).isCloseTo(1600.0 / (WIDTH * HEIGHT), within(1e-9));
        assertThat(read(Metric.FOAM_SOLID, square)).isEqualTo(1);
        assertThat(read(Metric.FOAM_LACE, square)).isCloseTo(1 / 40.0, within(1e-9));
    }

    @Test
    void threadsOfFoamAreAllLace() {
        Frame threads = foamWhere((x, y) -> x % 10 == 5);
        assertThat(read(Metric.FOAM, threads)).isCloseTo(0.1, within(1e-9));
        assertThat(read(Metric.FOAM_SOLID, threads)).isZero();
        assertThat(read(Metric.FOAM_LACE, threads)).isCloseTo(0.5, within(1e-9));
        assertThat(read(Metric.FOAM_SOLID, foamWhere((x, y) -> x < 12 || (x > 20 && x % 20 == 5 && x < 100))))
                .isCloseTo(12 / 16.0, within(1e-9));
    }

    @Test
    void reflectedSkySandAndFlatGreyAreNotFoam() {
        Frame sand =
                SyntheticFrames.paint(WIDTH, HEIGHT, (x, y, channel) -> x < 60 ? 220 - 20 * channel : SEA[channel]);
        Frame sky = SyntheticFrames.paint(WIDTH, HEIGHT, (x, y, channel) -> x < 60 ? 110 + 45 * channel : SEA[channel]);
        for (Metric metric : List.of(Metric.FOAM, Metric.FOAM_SOLID, Metric.FOAM_LACE)) {
            assertThat(List.of(read(metric, sky), read(metric, sand), read(metric, grey((x, y) -> 200))))
                    .containsOnly(0.0);
        }
    }

    /** At a period of 13 pixels the broad box removes all of a wave, and the fine one passes (1 + 2 cos(2 pi / 13)) / 3. */
    @Test
    void theSeabedIsItsContrastUnderShallowWaterAlone() {
        IntBinaryOperator bed = (x, y) -> (int) Math.round(20 * Math.sin(2 * Math.PI * x / 13));
        int[] lagoon = {40, 170, 150};
        double expected = 20 / Math.sqrt(2) * (1 + 2 * Math.cos(2 * Math.PI / 13)) / 3;

        assertThat(read(
                        Metric.SEABED,
                        SyntheticFrames.paint(
                                WIDTH, HEIGHT, (x, y, channel) -> lagoon[channel] + bed.applyAsInt(x, y))))
                .isCloseTo(expected, withinPercentage(2));
        assertThat(read(
                        Metric.SEABED,
                        SyntheticFrames.paint(WIDTH, HEIGHT, (x, y, channel) -> SEA[channel] + bed.applyAsInt(x, y))))
                .isZero();
        assertThat(read(
                        Metric.SEABED,
                        SyntheticFrames.paint(WIDTH, HEIGHT, (x, y, channel) -> (x < 100 ? lagoon : SEA)[channel])))
                .isZero();
    }

    @Test
    void clippingIsCountedInAnyChannelAndOnlyWithinTheRegion() {
        Frame frame =
                SyntheticFrames.paint(WIDTH, HEIGHT, (x, y, channel) -> x < 60 && y < 30 && channel == 1 ? 250 : 249);
        assertThat(read(Metric.CLIPPED, frame)).isEqualTo(1 / 16.0);
        assertThat(RegionMetrics.measure(
                        Metric.CLIPPED, new FrameWindow(frame, List.of()), new Region("top", 0, 0, 0.5, 0.25)))
                .hasValue(0.5);
        assertThat(RegionMetrics.measure(
                        Metric.CLIPPED, new FrameWindow(frame, List.of()), new Region("right", 0.25, 0, 1, 1)))
                .hasValue(0);
    }

    @Test
    void shimmerIsFlickerAndNotASteadyChange() {
        Function<List<Integer>, OptionalDouble> shimmer = levels -> RegionMetrics.measure(
                Metric.SHIMMER,
                new FrameWindow(
                        grey((x, y) -> 0),
                        levels.stream().map(level -> grey((x, y) -> level)).toList()),
                Region.FRAME);
        assertThat(shimmer.apply(List.of(107, 93, 107)).orElseThrow()).isCloseTo(7, within(1e-4));
        assertThat(shimmer.apply(List.of(90, 100, 110)).orElseThrow()).isCloseTo(0, within(1e-4));
        assertThat(shimmer.apply(List.of())).isEmpty();
    }
}
