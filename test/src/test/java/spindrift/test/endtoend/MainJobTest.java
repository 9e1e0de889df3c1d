package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.encoder.TestFrames;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.video.VideoInfo;

/** Tests the whole product once at full size: script, 4K frames, golden check and video. */
@Tag("gl")
class MainJobTest {
    private static final FrameSize UHD = new FrameSize(3840, 2160);

    @Test
    void theLatchIsApprovedCheckedAndEncodedAt4k(@TempDir Path folder) throws IOException {
        Path script = Files.copy(Spindrift.SHOTS.resolve("latch.groovy"), folder.resolve("latch.groovy"));
        Path report = folder.resolve("report");
        Path video = folder.resolve("latch.mp4");

        JsonNode first = Spindrift.run("check", script, "--size", UHD, "--report", report, "--json")
                .expect(1)
                .json();
        assertThat(first.findValuesAsText("verdict")).containsExactly("missing", "missing");
        Spindrift.run("approve", "--report", report).expect(0);

        // The golden frames are 15 and 36, and the bolt is lit from 30 to 44.
        // The shared cache may hold video segments from an earlier run, which would not be rendered again.
        JsonNode second = Spindrift.run(
                        "render",
                        script,
                        "--frames",
                        "15,35-36",
                        "-o",
                        video,
                        "--check",
                        "--report",
                        report,
                        "--cache",
                        folder.resolve("cache"),
                        "--json")
                .expect(0)
                .json();
        assertThat(second.get("rendered").asInt()).isEqualTo(3);
        assertThat(second.findValuesAsText("name")).containsExactly("latch/latch/before", "latch/latch/bolt");
        assertThat(second.findValuesAsText("verdict")).containsExactly("identical", "identical");

        assertThat(VideoInfo.of(video))
                .isEqualTo(new VideoInfo(
                        "h264",
                        "High",
                        UHD,
                        new FrameRate(30, 1),
                        Time.ofSeconds(0.1),
                        "tv",
                        "bt709",
                        "bt709",
                        "bt709"));
        List<Frame> decoded = TestFrames.decode(video);
        Frame before = PngReader.read(folder.resolve("baselines/latch/latch/before.3840x2160-standard.png"));
        Frame bolt = PngReader.read(folder.resolve("baselines/latch/latch/bolt.3840x2160-standard.png"));
        assertThat(decoded).hasSize(3);
        assertThat(TestFrames.meanDifference(decoded.get(0), before)).isLessThan(2.5);
        assertThat(TestFrames.meanDifference(decoded.get(2), bolt)).isLessThan(2.5);
        // The channel runs down the middle of the view, above the horizon.
        assertThat(rowsWithNewWhite(decoded.get(0), decoded.get(2))).isGreaterThan(300);
    }

    private static long rowsWithNewWhite(Frame before, Frame after) {
        return IntStream.range(0, UHD.height() * 2 / 3)
                .filter(y -> IntStream.range(UHD.width() / 3, UHD.width() * 5 / 6)
                        .map(x -> (y * UHD.width() + x) * Frame.CHANNELS + 1)
                        .anyMatch(green ->
                                (after.rgb()[green] & 0xff) > Math.max(210, (before.rgb()[green] & 0xff) + 40)))
                .count();
    }
}
