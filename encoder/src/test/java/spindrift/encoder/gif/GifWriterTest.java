package spindrift.encoder.gif;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.Frame;
import spindrift.core.time.FrameRate;
import spindrift.encoder.TestFrames;
import spindrift.encoder.file.ChecksumTrailer;
import spindrift.encoder.output.OutputPattern;
import spindrift.encoder.output.VideoFormat;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;

class GifWriterTest {
    /** FFmpeg averages a palette's colours in fixed-point OkLab, so even a lone colour may be this many levels out. */
    private static final int PALETTE_ROUNDING = 1;

    private static final String NOTE = "note".repeat(200);

    @TempDir
    Path folder;

    /** Writes a GIF as a render does, from one lossless segment for each shot. */
    private Path gif(String fps, List<List<Frame>> shots) {
        VideoFormat format = OutputPattern.parse("a.gif").video().orElseThrow();
        VideoSettings settings =
                VideoSettings.ofSegments(shots.get(0).get(0).size(), FrameRate.parse(fps), format.encoding());
        List<List<Path>> segments = new ArrayList<>();
        for (List<Frame> shot : shots) {
            Path segment = folder.resolve(segments.size() + ".segment");
            segments.add(List.of(segment));
            try (VideoSink sink = VideoSink.open(segment, settings)) {
                shot.forEach(frame -> sink.accept(0, frame));
                sink.finish("a segment");
            }
        }
        Path file = folder.resolve("a.gif");
        format.join(
                file, settings, segments, shots.stream().mapToLong(List::size).sum(), NOTE, () -> {});
        assertThat(ChecksumTrailer.GIF.readVerifiedNote(file)).hasValue(NOTE);
        return file;
    }

    private static List<Frame> greys(int... indices) {
        return IntStream.of(indices)
                .mapToObj(index -> TestFrames.flat(16, 16, 0x0c0c0c * index))
                .toList();
    }

    /** Returns noise in 64 colours, which differ for each offset. */
    private static Frame noise(int offset) {
        Random random = new Random(1);
        return TestFrames.paint(201, 151, (x, y) -> (random.nextInt() & 0xc0c0c0) + offset);
    }

    @ParameterizedTest
    @CsvSource({"29.97, 1, 3 4 3 3 4 3", "25, 1, 4 4 4 4 4 4", "60, 2, 3 4 3", "50, 1, 2 2 2 2 2 2", "240, 5, 2 2"})
    void framesStartAtTheNearestHundredth(String fps, int stride, String delays) throws IOException {
        Path file = gif(fps, List.of(greys(0, 1, 2), greys(3), greys(4, 5)));

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream stream = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(stream);
            List<String> stored = new ArrayList<>();
            for (int index = 0; index < reader.getNumImages(true); index++) {
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
                stored.add(((IIOMetadataNode) tree.getElementsByTagName("GraphicControlExtension")
                                .item(0))
                        .getAttribute("delayTime"));
                assertThat(reader.read(index).getRGB(8, 5) & 0xffffff).isEqualTo(0x0c0c0c * index * stride);
            }
            assertThat(String.join(" ", stored)).isEqualTo(delays);
        }
        assertThat(TestFrames.decode(file)).hasSize(delays.split(" ", -1).length);
    }

    @Test
    void eachShotHasItsOwnPaletteEvenWhenAnEarlierOneReturns() {
        // Together the shots have 512 colours.
        List<Frame> frames = IntStream.of(0, 0x20, 0x2000, 0x2020, 0x200000, 0x200020, 0x202000, 0x202020, 0)
                .mapToObj(GifWriterTest::noise)
                .toList();

        List<Frame> decoded =
                TestFrames.decode(gif("25", frames.stream().map(List::of).toList()));

        assertThat(IntStream.range(0, frames.size())
                        .map(index -> TestFrames.maxDifference(decoded.get(index), frames.get(index)))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(PALETTE_ROUNDING);
    }

    @Test
    void noiseInFewColoursIsExact() {
        Random random = new Random(1);
        Frame noise = TestFrames.paint(201, 151, (x, y) -> random.nextInt() & 0xe0e0c0);

        Frame decoded = TestFrames.decode(gif("25", List.of(List.of(noise)))).get(0);

        assertThat(decoded.rgb()).isEqualTo(noise.rgb());
    }

    @Test
    void itLoopsForeverAndHasTheSameBytesEachTime() throws IOException {
        List<List<Frame>> shots = List.of(List.of(TestFrames.noise(40, 30), TestFrames.flat(40, 30, 0x336699)));
        byte[] first = Files.readAllBytes(gif("25", shots));

        assertThat(new String(first, StandardCharsets.ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
        assertThat(gif("25", shots)).hasBinaryContent(first);
    }

    @Test
    void theDitherIsAFixedPatternThatStaysStillBesideMotion() {
        // The top 8 rows move. Below them are flat squares of 16 pixels, in more colours than a palette holds.
        IntFunction<Frame> squares = index -> TestFrames.paint(
                512,
                512,
                (x, y) -> y < 8 ? 0x010101 * ((x + 7 * index) % 32) : 0x606060 + 0x010100 * (x / 16) + y / 16);

        List<Frame> frames = TestFrames.decode(gif("25", List.of(List.of(squares.apply(0), squares.apply(1)))));

        Frame still = TestFrames.paint(256, 256, (x, y) -> TestFrames.red(frames.get(0), x + 16, y + 16));
        assertThat(TestFrames.paint(256, 256, (x, y) -> TestFrames.red(frames.get(1), x + 16, y + 16))
                        .rgb())
                .as("the next frame")
                .isEqualTo(still.rgb());
        assertThat(TestFrames.paint(256, 256, (x, y) -> TestFrames.red(frames.get(0), (x ^ 8) + 16, (y ^ 8) + 16))
                        .rgb())
                .as("8 pixels away in the same square")
                .isEqualTo(still.rgb());
        assertThat(TestFrames.paint(256, 256, (x, y) -> TestFrames.red(frames.get(0), (x ^ 1) + 16, y + 16))
                        .rgb())
                .as("the next pixel in the same square")
                .isNotEqualTo(still.rgb());
    }

    @Test
    void aSaturatedSweepKeepsItsMeanColourAndStaysStill() {
        IntFunction<Frame> sweep =
                index -> TestFrames.paint(256, 256, (x, y) -> y < 8 ? 0xffffff * index : x << 16 | y << 8 | 99);

        List<Frame> frames = TestFrames.decode(gif("29.97", List.of(List.of(sweep.apply(0), sweep.apply(1)))));

        double total = 0;
        for (int block = 0; block < 56 * 56; block++) {
            int left = 16 + 4 * (block % 56);
            int top = 16 + 4 * (block / 56);
            total += Math.abs(IntStream.range(0, 16)
                            .map(i -> TestFrames.red(frames.get(0), left + i % 4, top + i / 4) - left - i % 4)
                            .sum()
                    / 16.0);
        }
        // With 256 colours over this square, the nearest alone would be about 4 levels out.
        assertThat(total / (56 * 56)).isLessThan(2);
        assertThat(Arrays.copyOfRange(frames.get(1).rgb(), 8 * 256 * 3, 256 * 256 * 3))
                .isEqualTo(Arrays.copyOfRange(frames.get(0).rgb(), 8 * 256 * 3, 256 * 256 * 3));
    }

    @ParameterizedTest
    @CsvSource({"25, 1", "60, 2"})
    void ditheredShotsKeepEachFrameInItsPlace(String fps, int stride) {
        List<Frame> frames = IntStream.range(0, 8)
                .mapToObj(index -> TestFrames.paint(33, 21, (x, y) -> 30 * index << 16 | x << 8 | y))
                .toList();

        List<Frame> decoded =
                TestFrames.decode(gif(fps, List.of(frames.subList(0, 3), frames.subList(3, 4), frames.subList(4, 8))));

        assertThat(decoded).hasSize(8 / stride);
        for (int index = 0; index < decoded.size(); index++) {
            assertThat(TestFrames.maxDifference(decoded.get(index), frames.get(index * stride)))
                    .isLessThan(15);
        }
    }

    @Test
    void aSmoothGradientKeepsItsMeanColour() {
        Frame sky = TestFrames.paint(256, 256, (x, y) -> 0x5070a0 + 0x010000 * (x / 4) + 0x000101 * (y / 4));

        Frame decoded = TestFrames.decode(gif("25", List.of(List.of(sky)))).get(0);

        double total = 0;
        for (int block = 0; block < 64 * 64; block++) {
            int left = 4 * (block % 64);
            int top = 4 * (block / 64);
            total += Math.abs(IntStream.range(0, 16)
                            .map(i ->
                                    TestFrames.red(decoded, left + i % 4, top + i / 4) - TestFrames.red(sky, left, top))
                            .sum()
                    / 16.0);
        }
        assertThat(total / (64 * 64)).isLessThan(2);
    }
}
