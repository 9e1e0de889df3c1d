package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.TestFrames;

class VideoReaderTest {
    private static final Map<Character, Integer> COLOURS =
            Map.of('R', 0xC83228, 'G', 0x28B446, 'B', 0x3246D2, 'W', 0xFFFFFF);

    @TempDir
    Path folder;

    private static List<Frame> framesOf(Path file) {
        try (VideoReader reader = VideoReader.open(file)) {
            return Stream.generate(reader::next)
                    .takeWhile(Optional::isPresent)
                    .map(Optional::orElseThrow)
                    .toList();
        }
    }

    /** {@code quarters} has a letter for the colour of each, in reading order. */
    private static void assertQuarters(Frame frame, String quarters, double opacity) {
        FrameSize size = frame.size();
        for (int quarter = 0; quarter < 4; quarter++) {
            int pixel =
                    (1 + quarter / 2 * 2) * size.height() / 4 * size.width() + (1 + quarter % 2 * 2) * size.width() / 4;
            for (int channel = 0; channel < 3; channel++) {
                int expected = COLOURS.get(quarters.charAt(quarter)) >> (16 - 8 * channel) & 0xff;
                assertThat((double) (frame.rgb()[3 * pixel + channel] & 0xff))
                        .as("quarter %d, channel %d", quarter, channel)
                        .isCloseTo(opacity * expected, within(3.0));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "bt709.mp4,64x32,RGBW,1",
        "untagged-hd.mp4,1280x720,RGBW,1",
        "untagged-sd.mp4,64x32,RGBW,1",
        "full-range.mp4,64x32,RGBW,1",
        "pal.mp4,64x32,RGBW,1",
        "srgb.mp4,64x32,RGBW,1",
        "bt2020.mp4,64x32,RGBW,1",
        "interlaced.mp4,64x32,RGBW,1",
        "anamorphic.mp4,64x32,RGBW,1",
        "turned-90.mp4,32x64,GWRB,1",
        "turned-180.mp4,64x32,WBGR,1",
        "turned-270.mp4,32x64,BRWG,1",
        "mirrored.mp4,64x32,GRWB,1",
        "opaque-alpha.mov,64x32,RGBW,1",
        "half-alpha.mov,64x32,RGBW,0.5",
        "half-alpha.webm,64x32,RGBW,0.5"
    })
    void aVideoIsReadAsAPlayerShowsIt(String name, String size, String quarters, double opacity) {
        assertThat(framesOf(MediaFiles.file(name))).isNotEmpty().allSatisfy(frame -> {
            assertThat(frame.size()).hasToString(size);
            assertQuarters(frame, quarters, opacity);
        });
    }

    @Test
    void tenBitWhiteIsWhiteAndOpaque() {
        try (VideoReader reader = VideoReader.open(MediaFiles.file("opaque-alpha.mov"))) {
            assertThat(reader.nextPicture()).hasValueSatisfying(picture -> {
                assertThat(picture.alpha()).isEmpty();
                assertThat(TestFrames.red(picture.frame(), 48, 24)).isEqualTo(255);
            });
        }
    }

    @Test
    void theContainersCroppingIsApplied() throws IOException {
        // Matroska's DisplayUnit element gives its place to a PixelCropLeft of 32.
        String cropped = new String(MediaFiles.bytes("bt709.mkv"), StandardCharsets.ISO_8859_1)
                .replace("\124\262\201\004", "\124\314\201\040");
        Frame frame = framesOf(Files.writeString(folder.resolve("a.mkv"), cropped, StandardCharsets.ISO_8859_1))
                .get(0);
        assertThat(frame.size()).hasToString("32x32");
        assertQuarters(frame, "GGWW", 1);
    }

    @Test
    void anEditListLeavesFramesOut() {
        List<Frame> frames = framesOf(MediaFiles.file("trimmed.mp4"));
        assertThat(frames).hasSize(9);
        assertThat(TestFrames.red(frames.get(0), 8, 8)).isCloseTo(60, within(2));
    }

    @ParameterizedTest
    @CsvSource({"hdr.mp4,HDR", "cover.mp3,has no video"})
    void whatIsNoStandardVideoIsRefusedForItsCause(String name, String cause) {
        assertThatThrownBy(() -> framesOf(MediaFiles.file(name)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(name, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MP4", "MOV", "MKV", "WEBM"})
    void aVideoThatIsCutShortAnywhereDoesNotPassAsAShorterOne(Container container) throws IOException {
        Frame noise = TestFrames.noise(16, 16);
        Path whole = folder.resolve("whole");
        Encoding encoding = Encoding.of(container.codecs().get(0));
        try (VideoSink sink = VideoSink.open(
                whole, new VideoSettings(noise.size(), new FrameRate(30, 1), Optional.empty(), encoding, container))) {
            Stream.of(0, 1, 2, 3, 4, 5).forEach(index -> sink.accept(index, noise));
            sink.finish();
        }
        assertThat(framesOf(whole)).hasSize(6);
        byte[] bytes = Files.readAllBytes(whole);
        for (int length = bytes.length - 1; length > 0; length -= bytes.length / 23) {
            Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(bytes, length));
            assertThatThrownBy(() -> framesOf(cut), "%d bytes", length).isInstanceOf(BadInputException.class);
        }
    }
}
