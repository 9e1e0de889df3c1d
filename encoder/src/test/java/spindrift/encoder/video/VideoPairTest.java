package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.TestFrames;

class VideoPairTest {
    @TempDir
    Path folder;

    /** Writes frames like those of {@code steps.mp4}. */
    private Path steps(String fps, Container container, int count) {
        Path file = folder.resolve(fps + "-" + count + "." + container.name().toLowerCase(Locale.ROOT));
        VideoSettings settings = VideoSettings.silent(new FrameSize(16, 16), FrameRate.parse(fps));
        try (VideoSink sink = VideoSink.open(file, settings.in(container))) {
            IntStream.range(0, count).forEach(index -> sink.accept(index, TestFrames.flat(16, 16, 0x141414 * index)));
            sink.finish();
        }
        return file;
    }

    private static List<String> differences(Path expected, Path actual) {
        List<String> found = new ArrayList<>();
        try (VideoPair videos = VideoPair.open(expected, actual)) {
            for (Optional<VideoPair.FramePair> next = videos.next(); next.isPresent(); next = videos.next()) {
                VideoPair.FramePair pair = next.get();
                if (Math.abs(TestFrames.red(pair.expected().frame(), 8, 8)
                                - TestFrames.red(pair.actual().frame(), 8, 8))
                        > 5) {
                    found.add("frame " + pair.number());
                }
            }
            videos.lengthDifference().ifPresent(found::add);
            videos.rateDifference().ifPresent(found::add);
        }
        return found;
    }

    @ParameterizedTest
    @CsvSource({"59.94,4", "59.94,1", "119.88,12", "47.952,12", "23.976,12", "29.97,12", "60,12", "12.34567,12"})
    void matroskasRoundingDoesNotChangeARate(String fps, int count) {
        assertThat(differences(steps(fps, Container.MP4, count), steps(fps, Container.MKV, count)))
                .isEmpty();
    }

    @Test
    void theRateOfAMatroskaFileIsTheExactOneEvenAfterARemux() {
        for (String name : List.of("steps-5994.mkv", "remuxed-5994.mp4")) {
            assertThat(VideoInfo.of(MediaFiles.file(name)).rate()).as(name).isEqualTo(new FrameRate(60000, 1001));
        }
    }

    @Test
    void ratesThatAreOnlyNearStillDiffer() {
        assertThat(differences(steps("60", Container.MP4, 4), steps("59.94", Container.MKV, 4)))
                .containsExactly("The rates differ: expected 60 fps, found 60000/1001.");
    }

    @Test
    void aMissingLastFrameIsFound() {
        assertThat(differences(steps("30", Container.MP4, 12), steps("30", Container.MKV, 11)))
                .containsExactly("The lengths differ: expected 12 frames, found 11.");
        assertThat(differences(MediaFiles.file("variable.mp4"), steps("30", Container.MP4, 11)))
                .last()
                .asString()
                .startsWith("The lengths differ");
    }

    @ParameterizedTest
    @CsvSource({"steps.mp4,steps.ts", "variable.mp4,variable.mkv", "variable.mkv,held.mp4", "held.mp4,variable.mp4"})
    void videosThatPlayAlikeHaveNoDifferences(String expected, String actual) {
        assertThat(differences(MediaFiles.file(expected), MediaFiles.file(actual)))
                .isEmpty();
    }

    @Test
    void droppedFramesDifferOnlyWhileAnOlderOneIsHeld() {
        assertThat(differences(MediaFiles.file("steps.mp4"), MediaFiles.file("variable.mp4")))
                .containsExactly("frame 4", "frame 5", "frame 6");
    }

    @Test
    void aMissingColourTagIsNamed() {
        try (VideoPair videos = VideoPair.open(MediaFiles.file("bt709.mp4"), MediaFiles.file("untagged-sd.mp4"))) {
            assertThat(videos.colourNote().orElseThrow()).contains("untagged-sd.mp4", "no colour tag", "BT.601");
        }
    }
}
