package spindrift.golden.flip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.PngReader;
import spindrift.golden.SyntheticFrames;

/** Expected values are those of NVIDIA's FLIP tool, version 1.6. */
class FlipTest {
    private static final Flip FLIP = new Flip(Flip.DEFAULT_PIXELS_PER_DEGREE);
    private static final double ALLOWED = 1e-4;

    @ParameterizedTest
    @CsvSource({"0x808080,0x818181,0.029863", "0,0xffffff,0.967388", "0x00ff00,0x0000ff,1.0"})
    void flatPairsMatchThePublishedFiguresAtAnySize(int first, int second, double expected) {
        for (int side : new int[] {1, 3, 40}) {
            ErrorMap errors =
                    FLIP.compare(SyntheticFrames.flat(side, side, first), SyntheticFrames.flat(side, side, second));
            assertThat(errors.mean()).isCloseTo(expected, within(ALLOWED));
            assertThat(errors.max()).isCloseTo(expected, within(ALLOWED));
        }
    }

    private static ErrorMap whitePixel(int width, int height, int atX, int atY) {
        return FLIP.compare(
                SyntheticFrames.flat(width, height, 0),
                SyntheticFrames.paint(width, height, (x, y, channel) -> x == atX && y == atY ? 255 : 0));
    }

    @Test
    void oneWhitePixelMatchesThePublishedFigures() {
        ErrorMap errors = whitePixel(31, 31, 15, 15);
        assertThat(errors.mean()).isCloseTo(0.014890, within(ALLOWED));
        assertThat(errors.max()).isCloseTo(0.864906, within(ALLOWED));
        assertThat(errors.at(17, 15)).isCloseTo(0.480561, within(ALLOWED));
    }

    @ParameterizedTest
    @CsvSource({"639,269", "640,270", "631,279", "649,260"})
    void seamsBetweenTilesAndSkippedTilesChangeNothing(int atX, int atY) {
        ErrorMap small = whitePixel(31, 31, 15, 15);
        ErrorMap large = whitePixel(1400, 600, atX, atY);
        for (int i = 0; i < 31 * 31; i++) {
            assertThat(large.at(atX - 15 + i % 31, atY - 15 + i / 31)).isEqualTo(small.at(i % 31, i / 31));
        }
        assertThat(large.mean() * 1400 * 600).isCloseTo(small.mean() * 31 * 31, within(1e-6));
    }

    @Test
    void thePublishedPhotographsMatchEitherWayRound() {
        String data = System.getProperty("spindrift.testData", "");
        assumeTrue(!data.isBlank(), "needs FLIP's tree pair under -Dspindrift.testData");
        Frame reference = PngReader.read(Path.of(data, "flip/tree-ref.png"));
        Frame test = PngReader.read(Path.of(data, "flip/tree-test.png"));
        ErrorMap errors = new Flip(67.0).compare(reference, test);
        assertThat(errors.mean())
                .isCloseTo(0.133285, within(ALLOWED))
                .isEqualTo(new Flip(67.0).compare(test, reference).mean());
        assertThat(errors.max()).isCloseTo(0.983044, within(ALLOWED));
        int width = test.size().width();
        double[] sorted = IntStream.range(0, test.size().pixels())
                .mapToDouble(i -> errors.at(i % width, i / width))
                .sorted()
                .toArray();
        assertThat(weightedQuantile(sorted, 0.25)).isCloseTo(0.184924, within(ALLOWED));
        assertThat(weightedQuantile(sorted, 0.5)).isCloseTo(0.333241, within(ALLOWED));
        assertThat(weightedQuantile(sorted, 0.75)).isCloseTo(0.503441, within(ALLOWED));
    }

    private static double weightedQuantile(double[] sorted, double share) {
        double remaining = share * Arrays.stream(sorted).sum();
        int index = 0;
        while (remaining >= sorted[index]) {
            remaining -= sorted[index++];
        }
        return sorted[index];
    }

    @Test
    void lightnessFollowsCielabAtEveryGreyLevel() {
        FilteredRow row = new FilteredRow(2001);
        IntStream.range(0, 2001).forEach(i -> row.lightness[i] = i / 2000f);
        row.opponentToLab();
        for (int i = 0; i <= 2000; i++) {
            double luminance = i / 2000.0;
            double expected = luminance > 216 / 24389.0 ? 116 * Math.cbrt(luminance) - 16 : luminance * 24389 / 27;
            assertThat((double) row.lightness[i]).isCloseTo(expected, within(5e-5));
        }
    }

    @Test
    void theWorstWindowIsTheBestOfABruteForceSearch() {
        Random random = new Random(3);
        float[] values = new float[40 * 30];
        IntStream.range(0, values.length).forEach(i -> values[i] = random.nextFloat());
        ErrorMap errors = new ErrorMap(new FrameSize(40, 30), values);
        ErrorWindow expected = IntStream.range(0, 33 * 23)
                .mapToObj(at -> new ErrorWindow(
                        at % 33,
                        at / 33,
                        8,
                        8,
                        IntStream.range(0, 64)
                                        .mapToDouble(i -> errors.at(at % 33 + i % 8, at / 33 + i / 8))
                                        .sum()
                                / 64))
                .max(Comparator.comparingDouble(ErrorWindow::mean))
                .orElseThrow();
        assertThat(errors.worstWindow(8)).isEqualTo(expected);
        assertThat(errors.worstWindow(64)).isEqualTo(new ErrorWindow(0, 0, 40, 30, errors.mean()));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 8, 1000})
    void everyAllowedDistanceGivesNumbers(double pixelsPerDegree) {
        Frame stripes = SyntheticFrames.paint(20, 20, (x, y, channel) -> x % 4 * 80);
        assertThat(new Flip(pixelsPerDegree)
                        .compare(stripes, SyntheticFrames.flat(20, 20, 0))
                        .mean())
                .isBetween(0.1, 1.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, 1e9, Double.NaN})
    void otherDistancesAreRefused(double pixelsPerDegree) {
        assertThatThrownBy(() -> new Flip(pixelsPerDegree)).isInstanceOf(BadInputException.class);
    }
}
