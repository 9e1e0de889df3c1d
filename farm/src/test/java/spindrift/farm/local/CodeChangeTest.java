package spindrift.farm.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.encoder.output.OutputFormat;
import spindrift.farm.artifact.ArtifactKeys;
import spindrift.farm.testing.OutputFiles;
import spindrift.farm.testing.PatternJobs;
import spindrift.farm.testing.PatternProcess;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;
import spindrift.film.pattern.PatternSource;
import spindrift.film.source.FrameSource;

/** Tests which finished work survives a change to the code for pixels, for sound, for encoding, or for none of them. */
@Execution(ExecutionMode.CONCURRENT)
class CodeChangeTest {
    private static final String CHANGED = "f".repeat(64);
    private static final long OLD_MS = 1000;

    @TempDir
    Path folder;

    private final PatternSource source =
            new PatternSource(PatternFilm.of("a", 3).build());

    private long render(FrameSource changed, String... outputs) {
        return PatternJobs.render(folder, PatternJobs.of(folder, changed, outputs), new PatternRenderer())
                .rendered();
    }

    /** Renders an image sequence, a video with sound, and a silent one. */
    private void renderAndAge() {
        render(source, "#.png", "film.mp4", "silent.gif");
        OutputFiles.in(folder).forEach(name -> folder.resolve(name).toFile().setLastModified(OLD_MS));
    }

    private List<String> rewritten() {
        return Stream.of("0.png", "film.mp4", "silent.gif")
                .filter(name -> folder.resolve(name).toFile().lastModified() != OLD_MS)
                .toList();
    }

    @Test
    void newPixelCodeRendersEverythingAgainButKeepsTheSoundsKey() {
        PatternSource changed = new PatternSource(source.timeline(), CHANGED, source.soundHash());
        renderAndAge();

        assertThat(render(changed, "#.png", "film.mp4", "silent.gif")).isEqualTo(3);

        assertThat(rewritten()).containsExactly("0.png", "film.mp4", "silent.gif");
        assertThat(soundKey(changed)).isEqualTo(soundKey(source));
    }

    @Test
    void newSoundCodeOnlyJoinsTheVideosThatHaveSoundAgain() {
        PatternSource changed = new PatternSource(source.timeline(), source.pixelHash(), CHANGED);
        renderAndAge();

        assertThat(render(changed, "film.mp4", "silent.gif"))
                .as("the segments are kept")
                .isZero();
        assertThat(render(changed, "#.png")).isZero();

        assertThat(rewritten()).containsExactly("film.mp4");
        assertThat(soundKey(changed)).isNotEqualTo(soundKey(source));
    }

    private String soundKey(FrameSource of) {
        return ArtifactKeys.sound(
                PatternJobs.of(folder, of, "a.wav").clips(OutputFormat.WAV).get(0));
    }

    /** Another process has one entry of its code hashes replaced, as a build from edited sources would. */
    @ParameterizedTest
    @Tag("process")
    @CsvSource({
        "farm, '', 1",
        "spindrift.farm.job.Soundtrack, film.mp4, 1",
        "spindrift.encoder.output.OutputFormat, film.mp4 silent.gif, 2"
    })
    void otherNewCodeRendersNoFrameAgain(String edited, String files, int segmentVersions, @TempDir Path overlay)
            throws IOException {
        Path hashes =
                Files.createDirectories(overlay.resolve("META-INF/spindrift")).resolve("code-hashes.properties");
        Files.writeString(hashes, edited + "=" + CHANGED);
        renderAndAge();
        int segments = OutputFiles.in(folder.resolve("cache/segments")).size();

        Process render = new ProcessBuilder(PatternProcess.command(
                        List.of(overlay), "render", folder.toString(), "#.png", "film.mp4", "silent.gif"))
                .redirectErrorStream(true)
                .start();

        assertThat(render.getInputStream()).hasContent("0");
        assertThat(String.join(" ", rewritten())).isEqualTo(files);
        assertThat(OutputFiles.in(folder.resolve("cache/segments")))
                .isNotEmpty()
                .hasSize(segments * segmentVersions);
    }
}
