package spindrift.farm.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.device.Device;
import spindrift.core.frame.Aov;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.TestFrames;
import spindrift.farm.artifact.PixelSummary;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.testing.PatternJobs;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;

/** Tests jobs with several kinds of output. */
class FormatsTest {
    private static PatternFilm twoShots() {
        return PatternFilm.of("a", 2).shot("b", 3);
    }

    @TempDir
    Path folder;

    /** Returns the AOVs of each frame that was drawn. */
    private List<List<Aov>> render(PatternFilm film, String... outputs) {
        List<List<Aov>> drawn = new ArrayList<>();
        PatternRenderer renderer = new PatternRenderer(PatternRenderer.DEVICE, (state, settings) -> {
            drawn.add(settings.passes());
            return () -> PatternRenderer.paint(state, settings);
        });
        RenderJob job = PatternJobs.of(folder, film, outputs);
        LocalOptions options = LocalOptions.of(folder.resolve("cache"));
        JobEstimate estimate = JobEstimate.of(job, renderer.device(), options, frame -> false, Reporter.SILENT);
        LocalJob.JobOutcome outcome = new LocalJob(job, options, Reporter.SILENT).run(TaskRunner.of(renderer));
        assertThat(outcome.rendered()).isEqualTo(estimate.toRender()).isEqualTo(drawn.size());
        assertThat(outcome.reused()).isEqualTo(job.selection().count() - drawn.size());
        return drawn;
    }

    @Test
    void eachFrameIsDrawnOnceForAllAndOnlyWhatIsDamagedIsMadeAgain() throws IOException {
        String[] outputs = {"a.mp4", "a.mov", "a.mkv", "a.webm", "a.gif", "#.png", "#.exr:depth,normal"};

        assertThat(render(twoShots(), outputs))
                .hasSize(5)
                .containsOnly(Stream.of(Aov.DEEP, Aov.LINEAR, Aov.DEPTH, Aov.NORMAL, Aov.LUMA, Aov.CHROMA)
                        .sorted()
                        .toList());
        FileUtils.deleteQuietly(folder.resolve("cache").toFile());
        assertThat(render(twoShots(), outputs)).isEmpty();

        for (String name : List.of("a.mov", "a.mkv", "a.webm", "a.gif", "3.exr")) {
            Path file = folder.resolve(name);
            byte[] whole = Files.readAllBytes(file);
            byte[] damaged = whole.clone();
            damaged[whole.length / 3] ^= 1;
            Files.write(file, damaged);
            int frames = Map.of("a.mov", 5, "a.mkv", 5, "3.exr", 1).getOrDefault(name, 0);

            assertThat(render(twoShots(), outputs)).as(name).hasSize(frames);
            assertThat(file).hasBinaryContent(whole);
        }
    }

    @Test
    void aDeepOutputLeavesPlainOnesAloneAndDeepImagesServeForDeepVideo() throws IOException {
        assertThat(render(twoShots(), "a.mp4", "#.png")).containsOnly(List.of(Aov.LUMA, Aov.CHROMA));
        Stream.of("a.mp4", "0.png")
                .forEach(name -> folder.resolve(name).toFile().setLastModified(1000));

        assertThat(render(twoShots(), "a.mp4", "#.png", "deep/#.png:bits=16"))
                .hasSize(5)
                .containsOnly(List.of(Aov.DEEP));
        assertThat(render(twoShots(), "a.mp4", "#.png", "deep/#.png:bits=16", "a.mkv", "a.webm"))
                .isEmpty();
        assertThat(render(twoShots(), "deep/#.png:bits=16", "a.mov")).isEmpty();
        assertThat(render(twoShots(), "b.mkv:h264"))
                .as("another container for the same segments")
                .isEmpty();

        assertThat(Stream.of("a.mp4", "0.png")
                        .map(name -> folder.resolve(name).toFile().lastModified()))
                .containsOnly(1000L);
        FileUtils.deleteQuietly(folder.resolve("cache").toFile());
        assertThat(render(twoShots(), "fresh.mkv", "fresh.mov", "fresh.webm")).hasSize(5);
        for (String extension : List.of(".mkv", ".mov", ".webm")) {
            assertThat(folder.resolve("a" + extension)).hasSameBinaryContentAs(folder.resolve("fresh" + extension));
        }
    }

    @Test
    void otherOptionsMakeAFileStaleAndReorderedShotsDoNot() throws IOException {
        render(twoShots(), "a.mp4", "#.exr");
        byte[] first = Files.readAllBytes(folder.resolve("0.exr"));

        assertThat(render(PatternFilm.of("b", 3).shot("a", 2), "a.mp4", "#.exr"))
                .isEmpty();
        assertThat(folder.resolve("3.exr")).hasBinaryContent(first);
        assertThat(render(twoShots(), "a.mp4:crf=30")).hasSize(5);
        assertThat(render(twoShots(), "#.exr:depth")).hasSize(5).containsOnly(List.of(Aov.LINEAR, Aov.DEPTH));
    }

    @Test
    void aGpusDeeperQueueGivesTheSameFiles() throws IOException {
        render(twoShots(), "software.mp4");
        RenderJob job = PatternJobs.of(folder, twoShots(), "gpu.mp4", "#.png");
        new LocalJob(job, LocalOptions.of(folder.resolve("other")), Reporter.SILENT)
                .run(TaskRunner.of(
                        new PatternRenderer(new Device(0, "pattern GPU", "1.0", false, FrameSize.MAX_SIDE))));

        PatternJobs.assertImages(job);
        assertThat(pixelsOf("gpu.mp4")).hasSize(5).isEqualTo(pixelsOf("software.mp4"));
    }

    private List<PixelSummary> pixelsOf(String video) {
        return TestFrames.decode(folder.resolve(video)).stream()
                .map(PixelSummary::of)
                .toList();
    }
}
