package spindrift.golden.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.criteria.Criteria;
import spindrift.core.criteria.FlipLimits;
import spindrift.core.criteria.Region;
import spindrift.core.frame.Frame;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PngReader;
import spindrift.golden.SyntheticFrames;
import spindrift.golden.flip.ErrorWindow;
import spindrift.golden.flip.Flip;

class ImageComparatorTest {
    private static final ImageComparator COMPARATOR = new ImageComparator(Flip.DEFAULT_PIXELS_PER_DEGREE, false);
    private static final Frame SEA = SyntheticFrames.paint(640, 360, SyntheticFrames::seascape);

    private static Frame noisy() {
        Random random = new Random(4);
        return SyntheticFrames.paint(
                640, 360, (x, y, channel) -> SyntheticFrames.seascape(x, y, channel) + (random.nextBoolean() ? 1 : -1));
    }

    @Test
    void aPatchFailsAndIsLocatedThoughNoiseWithAHigherMeanPasses() {
        Comparison noise = COMPARATOR.compare(SEA, noisy());
        Comparison patch = COMPARATOR.compare(
                SEA,
                SyntheticFrames.paint(
                        640,
                        360,
                        (x, y, channel) -> SyntheticFrames.seascape(x, y, channel)
                                + (x >= 400 && x < 424 && y >= 200 && y < 224 ? 30 : 0)));
        assertThat(noise.verdict()).isEqualTo(Verdict.WITHIN_TOLERANCE);
        assertThat(patch.verdict()).isEqualTo(Verdict.CHANGED);
        assertThat(noise.score().orElseThrow().mean())
                .isGreaterThan(patch.score().orElseThrow().mean());
        ErrorWindow window = patch.score().orElseThrow().worstWindow();
        assertThat(window.x()).isBetween(400, 408);
        assertThat(window.y()).isBetween(200, 208);
        assertThat(patch.message()).contains("x " + window.x(), "y " + window.y());
    }

    /** The gains are a tenth more of each stored level, and a tenth more light: 1.1^(1/2.2) of each level. */
    @ParameterizedTest
    @ValueSource(doubles = {1.1, 1.044})
    void tenPercentBrighterFails(double gain) {
        Frame brighter = SyntheticFrames.paint(
                640, 360, (x, y, channel) -> (int) Math.round(gain * SyntheticFrames.seascape(x, y, channel)));
        assertThat(COMPARATOR.compare(SEA, brighter).score().orElseThrow().mean())
                .isGreaterThan(FlipLimits.DEFAULT.mean());
        assertThat(COMPARATOR.compare(SEA, brighter).verdict()).isEqualTo(Verdict.CHANGED);
    }

    @Test
    void eachLimitFailsAPictureAlone() {
        Function<FlipLimits, Verdict> under = limits -> COMPARATOR
                .compare(Picture.of(SEA), Picture.of(noisy()), new Criteria(limits, List.of(), List.of()))
                .verdict();
        assertThat(under.apply(new FlipLimits(1, 1, 1))).isEqualTo(Verdict.WITHIN_TOLERANCE);
        assertThat(Stream.of(new FlipLimits(1e-3, 1, 1), new FlipLimits(1, 1e-3, 1), new FlipLimits(1, 1, 1e-3))
                        .map(under))
                .containsOnly(Verdict.CHANGED);
    }

    @Test
    void aMaskHidesItsRegionWithoutLoweringTheMeanOfTheRest() {
        Frame grey = SyntheticFrames.flat(200, 100, 0x808080);
        Function<Integer, Comparison> masked = level -> COMPARATOR.compare(
                Picture.of(grey),
                Picture.of(SyntheticFrames.paint(200, 100, (x, y, channel) -> x < 100 ? 255 : level)),
                new Criteria(FlipLimits.DEFAULT, List.of(new Region("left", 0, 0, 0.5, 1)), List.of()));
        double whole = COMPARATOR
                .compare(grey, SyntheticFrames.flat(200, 100, 0x909090))
                .score()
                .orElseThrow()
                .mean();

        assertThat(masked.apply(0x80).verdict()).isEqualTo(Verdict.WITHIN_TOLERANCE);
        assertThat(masked.apply(0x80).score().orElseThrow().max()).isZero();
        assertThat(masked.apply(0x90).score().orElseThrow().mean()).isCloseTo(whole, withinPercentage(5));
        assertThat(COMPARATOR
                        .compare(
                                Picture.of(grey),
                                Picture.of(grey),
                                new Criteria(FlipLimits.DEFAULT, List.of(Region.FRAME), List.of()))
                        .verdict()
                        .passes())
                .isFalse();
    }

    private static Picture stored(Path file, int type, int... samples) throws IOException {
        BufferedImage image = new BufferedImage(20, 20, type);
        IntStream.range(0, 400).forEach(pixel -> image.getRaster().setPixel(pixel % 20, pixel / 20, samples));
        ImageIO.write(image, "png", file.toFile());
        return PngReader.picture(file);
    }

    @Test
    void alphaAndTheLowBitsAreDifferencesAndTheColourTypeIsNot(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.png");
        Picture grey = stored(file, BufferedImage.TYPE_BYTE_GRAY, 128);
        Function<Picture, Verdict> verdict =
                other -> COMPARATOR.compare(grey, other, Criteria.DEFAULT).verdict();

        assertThat(verdict.apply(stored(file, BufferedImage.TYPE_INT_ARGB, 128, 128, 128, 255)))
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(verdict.apply(stored(file, BufferedImage.TYPE_USHORT_GRAY, 128 * 257)))
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(verdict.apply(stored(file, BufferedImage.TYPE_INT_ARGB, 128, 128, 128, 128)))
                .isEqualTo(Verdict.CHANGED);
        Picture finer = stored(file, BufferedImage.TYPE_USHORT_GRAY, 128 * 257 + 1);
        assertThat(verdict.apply(finer)).isEqualTo(Verdict.WITHIN_TOLERANCE);
        assertThat(new ImageComparator(67, true)
                        .compare(grey, finer, Criteria.DEFAULT)
                        .verdict())
                .isEqualTo(Verdict.CHANGED);
    }

    @Test
    void differentSizesFailNamingBoth() {
        Comparison comparison = COMPARATOR.compare(SyntheticFrames.flat(64, 64, 0), SyntheticFrames.flat(64, 63, 0));
        assertThat(comparison.verdict()).isEqualTo(Verdict.WRONG_SIZE);
        assertThat(comparison.message()).contains("64x64", "64x63");
    }

    @Test
    void exactPassesOnlyEqualPixels() {
        ImageComparator exact = new ImageComparator(Flip.DEFAULT_PIXELS_PER_DEGREE, true);
        assertThat(exact.compare(SEA, SyntheticFrames.paint(640, 360, SyntheticFrames::seascape))
                        .verdict())
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(exact.compare(SEA, noisy()).verdict()).isEqualTo(Verdict.CHANGED);
    }
}
