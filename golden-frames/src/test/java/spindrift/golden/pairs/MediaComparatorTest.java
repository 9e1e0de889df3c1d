package spindrift.golden.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.criteria.Criteria;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.TestFrames;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.image.PictureReader;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;
import spindrift.encoder.video.VideoSound;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.ImageComparator;
import spindrift.golden.compare.Verdict;
import spindrift.golden.flip.Flip;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.review.Review;
import spindrift.golden.review.ReviewEntry;

class MediaComparatorTest {
    private static final int SIDE = 24;
    private static final FrameSize VIDEO_SIZE = new FrameSize(32, 32);
    private static final Path IMAGES =
            Path.of(System.getProperty("spindrift.root"), "encoder/src/test/resources/images");

    @TempDir
    Path folder;

    private Path image(String name, IntBinaryOperator argb) throws IOException {
        return TestFrames.writeImage(folder.resolve(name), SIDE, argb);
    }

    /** Writes a flat EXR from the bits of a half float of light, and of the high half of a float of depth. */
    private Path exr(String name, int light, int depth) {
        FrameSize size = new FrameSize(SIDE, SIDE);
        short[] linear = new short[3 * size.pixels()];
        short[] depths = new short[2 * size.pixels()];
        Arrays.fill(linear, (short) light);
        IntStream.range(0, size.pixels()).forEach(pixel -> depths[2 * pixel + 1] = (short) depth);
        Frame frame = new Frame(size, new byte[linear.length], null, Map.of(Aov.LINEAR, linear, Aov.DEPTH, depths));
        new ImageFormat(depth == 0 ? List.of(Aov.LINEAR) : List.of(Aov.LINEAR, Aov.DEPTH))
                .write(folder.resolve(name), frame, "");
        return folder.resolve(name);
    }

    private Path video(String name, IntStream levels) {
        return TestFrames.encode(
                folder.resolve(name),
                levels.mapToObj(level -> TestFrames.flat(32, 32, 0x010101 * level))
                        .toList());
    }

    private static MediaComparator comparator(boolean exact, Optional<Path> report) {
        FileGuard files = new FileGuard();
        return new MediaComparator(
                new ImageComparator(Flip.DEFAULT_PIXELS_PER_DEGREE, exact),
                Criteria.DEFAULT,
                report.map(path -> ReportWriter.open(path, files)),
                files,
                () -> {});
    }

    private static Comparison compare(Path expected, Path actual, boolean exact) {
        return new ImageComparator(Flip.DEFAULT_PIXELS_PER_DEGREE, exact)
                .compare(PictureReader.read(expected), PictureReader.read(actual), Criteria.DEFAULT);
    }

    /** Returns the message of a comparison that must fail. */
    private static String failure(Path expected, Path actual, boolean exact) {
        Comparison comparison = compare(expected, actual, exact);
        assertThat(comparison.verdict()).isEqualTo(Verdict.CHANGED);
        return comparison.message();
    }

    private static List<String> failures(Review review) {
        return review.entries().stream()
                .filter(entry -> !entry.verdict().passes())
                .map(entry -> entry.name() + " " + entry.verdict().word())
                .toList();
    }

    @Test
    void foldersAreComparedByNameEvenWithTheReportInsideOne() throws IOException {
        for (String name : List.of("a/same", "a/menu/changed", "a/gone", "a/broken", "a/resized", "b/same")) {
            PngWriter.write(folder.resolve(name + ".png"), TestFrames.flat(32, 32, 0x646464));
        }
        PngWriter.write(folder.resolve("b/menu/changed.png"), TestFrames.flat(32, 32, 0x8c8c8c));
        PngWriter.write(folder.resolve("b/new.PNG"), TestFrames.flat(32, 32, 0x646464));
        PngWriter.write(folder.resolve("b/resized.png"), TestFrames.flat(32, 31, 0x646464));
        Files.writeString(folder.resolve("b/broken.png"), "not an image");

        for (int run = 0; run < 2; run++) {
            Review review = comparator(false, Optional.of(folder.resolve("b/report")))
                    .folders(folder.resolve("a"), folder.resolve("b"));

            assertThat(review.entries())
                    .map(entry -> entry.verdict().word())
                    .containsExactly("unreadable", "orphaned", "changed", "missing", "wrong-size", "identical");
            assertThat(PngReader.size(review.entries().get(2).images().heatMap().orElseThrow()))
                    .hasToString("32x32");
        }
    }

    @Test
    void foldersCompareEveryImageAndVideoAndNameEveryOtherFile() throws IOException {
        for (String side : List.of("a", "b")) {
            int colour = side.equals("a") ? 0xffff0000 : 0xff0000ff;
            image(side + "/same.png", (x, y) -> -1);
            image(side + "/menu.JPG", (x, y) -> colour);
            image(side + "-elsewhere/deep.bmp", (x, y) -> colour);
            Files.createSymbolicLink(folder.resolve(side + "/linked"), folder.resolve(side + "-elsewhere"));
            video(side + "/clips/c.mp4", IntStream.of(50, side.equals("a") ? 50 : 200));
        }
        image("a/.hidden.png", (x, y) -> 0);
        image("b/new.tif", (x, y) -> 0);
        Files.writeString(folder.resolve("b/notes.txt"), "mine");
        Files.createSymbolicLink(folder.resolve("a/gone.png"), folder.resolve("nowhere"));
        Files.createSymbolicLink(folder.resolve("a/loop"), folder.resolve("a"));
        Path a = folder.resolve("a");
        Path b = folder.resolve("b");

        Review review = comparator(false, Optional.of(folder)).folders(a, b);

        assertThat(failures(review))
                .containsExactly(
                        "clips/c.mp4/frame 1 changed",
                        "gone.png orphaned",
                        "linked/deep.bmp changed",
                        "menu.JPG changed",
                        "new.tif missing");
        assertThat(review.skipped())
                .map(Review.Skipped::path)
                .containsExactly(a + "/.hidden.png", a + "/loop", b + "/notes.txt");
        assertThat(PngReader.read(folder.resolve("linked/deep.bmp.actual.png")).rgb())
                .startsWith(0, 0, 255);
    }

    @Test
    void imagesOfDifferentFormatsAreComparedAndAnAnimationIsAVideo() {
        Path animation = IMAGES.resolve("animated.png");

        assertThat(compare(IMAGES.resolve("alpha.webp"), IMAGES.resolve("alpha.tga"), true)
                        .verdict()
                        .passes())
                .isTrue();
        assertThat(failure(IMAGES.resolve("420.jpg"), IMAGES.resolve("lossy.webp"), true))
                .contains("FLIP mean");
        assertThat(MediaKind.of(animation)).isEqualTo(MediaKind.VIDEO);
        assertThat(comparator(false, Optional.empty())
                        .videos(animation, animation)
                        .totals())
                .isEqualTo("2 passed, 0 failed.");
    }

    @Test
    void colourUnderAlphaZeroCountsOnlyIfExactOrIfAWholeImageIsTransparent() throws IOException {
        Path red = image("red.png", (x, y) -> x < 12 ? 0xff808080 : 0x00ff0000);
        Path blue = image("blue.png", (x, y) -> x < 12 ? 0xff808080 : 0x000000ff);

        assertThat(compare(red, blue, false).verdict()).isEqualTo(Verdict.WITHIN_TOLERANCE);
        failure(red, blue, true);
        failure(red, image("shown.png", (x, y) -> x < 12 ? 0xff808080 : 0xffff0000), false);
        failure(image("a.png", (x, y) -> 0x00ff0000), image("b.png", (x, y) -> 0x000000ff), false);
    }

    @Test
    void lightAboveWhiteAndOtherChannelsCount() {
        // Light of 2 and 8; depths of 100 m and 200 m.
        Path base = exr("base.exr", 0x4000, 0x42c8);

        assertThat(compare(base, exr("same.exr", 0x4000, 0x42c8), true).verdict())
                .isEqualTo(Verdict.IDENTICAL);
        assertThat(failure(base, exr("bright.exr", 0x4800, 0x42c8), false)).contains("Light outside", "mean 0.750000");
        assertThat(failure(base, exr("far.exr", 0x4000, 0x4348), false))
                .contains("channels differ: Z", "mean 0.500000");
        assertThat(failure(base, exr("flat.exr", 0x4000, 0), false)).contains("expected [Z], found []");
        failure(base, exr("nan.exr", 0x7e00, 0x42c8), false);
    }

    @Test
    void videosAreComparedFrameByFrameAndThenByLength() {
        Path first = video("a.mp4", IntStream.of(50, 100, 150));

        Review review =
                comparator(false, Optional.empty()).videos(first, video("b.mp4", IntStream.of(50, 200, 150, 150)));

        assertThat(failures(review)).containsExactly("frame 1 changed", "length wrong-size");
        assertThat(review.entries().get(3).message()).contains("expected 3 frames, found 4");
        assertThat(comparator(true, Optional.empty()).videos(first, first).totals())
                .isEqualTo("3 passed, 0 failed.");
    }

    @Test
    void theWorstFramesOfAVideoAreTheOnesWithImages() {
        Path expected = video("a.mp4", IntStream.range(0, 70).map(frame -> 20));
        Path actual = video("b.mp4", IntStream.range(0, 70).map(frame -> frame < 20 ? 50 : 200));

        List<ReviewEntry> entries = comparator(false, Optional.of(folder.resolve("report")))
                .videos(expected, actual)
                .entries();

        assertThat(entries).hasSize(70).noneMatch(entry -> entry.verdict().passes());
        assertThat(IntStream.range(0, 70)
                        .filter(frame -> entries.get(frame).images().heatMap().isPresent()))
                .containsExactlyElementsOf(IntStream.range(20, 70).boxed().toList());
        assertThat(TestFrames.red(
                        PngReader.read(entries.get(20).images().actual().orElseThrow()), 0, 0))
                .isBetween(195, 205);
    }

    @Test
    void soundThatWasNotComparedIsNamed() {
        Path loud = folder.resolve("b.mp4");
        VideoSound click = VideoSound.ofFile(IMAGES.resolveSibling("media/click.flac"));
        try (VideoSink sink = VideoSink.open(
                loud, VideoSettings.silent(VIDEO_SIZE, new FrameRate(30, 1)).with(Optional.of(click)))) {
            IntStream.range(0, 2).forEach(frame -> sink.accept(frame, TestFrames.flat(32, 32, 0x323232)));
            sink.finish();
        }

        Review review = comparator(false, Optional.empty()).videos(video("a.mp4", IntStream.of(50, 50)), loud);

        assertThat(review.passes()).isTrue();
        assertThat(review.skipped()).map(Review.Skipped::path).containsExactly(loud.toString());
    }
}
