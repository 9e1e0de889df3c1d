package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamReader;
import spindrift.encoder.video.VideoReader;
import spindrift.farm.artifact.PixelSummary;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.JobEstimate;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.prune.CachePruner;

/** Jobs and commands with several kinds of output. */
class FormatsTest {
    private static final String TWO = Jobs.shot("a", 2) + Jobs.shot("b", 3);

    @TempDir
    Path folder;

    /** The passes of each frame that was drawn. */
    private List<List<Aov>> render(String shots, String... outputs) {
        List<List<Aov>> drawn = new ArrayList<>();
        StandIn renderer = StandIn.of((state, settings) -> {
            drawn.add(settings.passes());
            return () -> StandIn.paint(state, settings);
        });
        RenderJob job = Jobs.of(folder, shots, outputs);
        LocalOptions options = LocalOptions.of(folder.resolve("cache"));
        JobEstimate outlook = JobEstimate.of(job, renderer.device(), options, frame -> false, Reporter.SILENT);
        LocalJob.Outcome outcome = new LocalJob(job, options, Reporter.SILENT).run(TaskRunner.of(renderer));
        assertThat(outcome.rendered()).isEqualTo(outlook.toRender()).isEqualTo(drawn.size());
        assertThat(outcome.reused()).isEqualTo(job.selection().count() - drawn.size());
        return drawn;
    }

    @Test
    void eachFrameIsDrawnOnceForAllAndOnlyWhatIsDamagedIsMadeAgain() throws IOException {
        String[] outputs = {"a.mp4", "a.mov", "a.mkv", "a.webm", "a.gif", "#.png", "#.exr:depth,normal"};

        assertThat(render(TWO, outputs)).hasSize(5).containsOnly(List.of(Aov.values()));
        CachePruner.delete(folder.resolve("cache").toFile());
        assertThat(render(TWO, outputs)).isEmpty();

        for (String name : List.of("a.mov", "a.mkv", "a.webm", "a.gif", "3.exr")) {
            Path file = folder.resolve(name);
            byte[] whole = Files.readAllBytes(file);
            byte[] damaged = whole.clone();
            damaged[whole.length / 3] ^= 1;
            Files.write(file, damaged);
            int frames = Map.of("a.mov", 5, "a.mkv", 5, "3.exr", 1).getOrDefault(name, 0);

            assertThat(render(TWO, outputs)).as(name).hasSize(frames);
            assertThat(file).hasBinaryContent(whole);
        }
    }

    @Test
    void aDeepOutputLeavesPlainOnesAloneAndDeepPicturesServeForDeepVideo() throws IOException {
        assertThat(render(TWO, "a.mp4", "#.png")).containsOnly(List.of(Aov.LUMA, Aov.CHROMA));
        Stream.of("a.mp4", "0.png")
                .forEach(name -> folder.resolve(name).toFile().setLastModified(1000));

        assertThat(render(TWO, "a.mp4", "#.png", "deep/#.png:bits=16"))
                .hasSize(5)
                .containsOnly(List.of(Aov.DEEP));
        assertThat(render(TWO, "a.mp4", "#.png", "deep/#.png:bits=16", "a.mkv", "a.webm"))
                .isEmpty();
        assertThat(render(TWO, "deep/#.png:bits=16", "a.mov")).isEmpty();
        assertThat(render(TWO, "b.mkv:h264"))
                .as("another container for the same segments")
                .isEmpty();

        assertThat(Stream.of("a.mp4", "0.png")
                        .map(name -> folder.resolve(name).toFile().lastModified()))
                .containsOnly(1000L);
        CachePruner.delete(folder.resolve("cache").toFile());
        assertThat(render(TWO, "fresh.mkv", "fresh.mov", "fresh.webm")).hasSize(5);
        for (String extension : List.of(".mkv", ".mov", ".webm")) {
            assertThat(folder.resolve("a" + extension)).hasSameBinaryContentAs(folder.resolve("fresh" + extension));
        }
    }

    @Test
    void otherOptionsMakeAFileStaleAndReorderedShotsDoNot() throws IOException {
        render(TWO, "a.mp4", "#.exr");
        byte[] first = Files.readAllBytes(folder.resolve("0.exr"));

        assertThat(render(Jobs.shot("b", 3) + Jobs.shot("a", 2), "a.mp4", "#.exr"))
                .isEmpty();
        assertThat(folder.resolve("3.exr")).hasBinaryContent(first);
        assertThat(render(TWO, "a.mp4:crf=30")).hasSize(5);
        assertThat(render(TWO, "#.exr:depth")).hasSize(5).containsOnly(List.of(Aov.LINEAR, Aov.DEPTH));
    }

    @Test
    void encodeKeepsTheExtraBitsOfDeepPictures() {
        render(TWO, "deep/#.png:bits=16", "plain/#.png", "rendered.mkv");

        for (String source : List.of("deep", "plain")) {
            Spindrift.run(
                            "encode",
                            folder.resolve(source + "/#.png"),
                            "-o",
                            folder.resolve(source + ".mkv"),
                            "-o",
                            folder.resolve(source + ".gif:size=32x18"))
                    .expect(0);
        }

        // Lossless frames stand alone, so equal pictures are equal packets.
        assertThat(packets("deep.mkv"))
                .hasSize(5)
                .isEqualTo(packets("rendered.mkv"))
                .doesNotContainAnyElementsOf(packets("plain.mkv"));
        assertThat(Fixtures.decode(folder.resolve("deep.gif")))
                .hasSize(5)
                .allMatch(frame -> frame.size().equals(new FrameSize(32, 18)));
        assertThat(Fixtures.filesIn(folder)).noneMatch(name -> name.endsWith(".partial"));
    }

    private List<ByteBuffer> packets(String name) {
        List<ByteBuffer> packets = new ArrayList<>();
        try (Handles handles = new Handles()) {
            StreamReader reader = new StreamReader(handles, folder.resolve(name), AVMEDIA_TYPE_VIDEO);
            for (Optional<AVPacket> next = reader.next(); next.isPresent(); next = reader.next()) {
                byte[] bytes = new byte[next.get().size()];
                next.get().data().get(bytes);
                packets.add(ByteBuffer.wrap(bytes));
            }
        }
        return packets;
    }

    @ParameterizedTest
    @CsvSource({
        "a.mp4:prores, 64x36, cannot hold ProRes",
        "a.webm:hevc, 64x36, cannot hold HEVC",
        "a.mov, 65x36, 66x36",
        "a.mp4:hevc, 8x8, 16 pixels"
    })
    void anImpossibleOutputIsExitTwoBeforeAnyFrame(String output, String size, String cause) {
        Path script = Fixtures.script(folder, TWO);

        Spindrift.Run run = Spindrift.run(
                        "render", script, "--size", size, "-o", folder.resolve("#.png"), "-o", folder.resolve(output))
                .expect(2);

        assertThat(run.err()).contains(cause);
        assertThat(Fixtures.filesIn(folder)).containsExactly("film.groovy");
    }

    @Test
    void aGpusDeeperQueueGivesTheSameFiles() throws IOException {
        render(TWO, "software.mp4");
        RenderJob job = Jobs.of(folder, TWO, "gpu.mp4", "#.png");
        new LocalJob(job, LocalOptions.of(folder.resolve("other")), Reporter.SILENT)
                .run(TaskRunner.of(new StandIn(StandIn.GPU, state -> {})));

        Jobs.assertPictures(job);
        assertThat(pixelsOf("gpu.mp4")).hasSize(5).isEqualTo(pixelsOf("software.mp4"));
    }

    private List<PixelSummary> pixelsOf(String video) {
        List<PixelSummary> pixels = new ArrayList<>();
        try (VideoReader reader = VideoReader.open(folder.resolve(video))) {
            for (Optional<Frame> frame = reader.next(); frame.isPresent(); frame = reader.next()) {
                pixels.add(PixelSummary.of(frame.get()));
            }
        }
        return pixels;
    }
}
