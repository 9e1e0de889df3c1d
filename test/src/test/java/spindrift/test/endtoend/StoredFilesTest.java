package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.encoder.image.PngReader;
import spindrift.engine.frame.FrameSize;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.SavedJob;
import spindrift.farm.job.Stored;
import spindrift.farm.piece.Manifest;
import spindrift.golden.baseline.Baseline;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.film.Film;
import spindrift.world.film.FilmJson;
import spindrift.world.state.Timeline;

/** Files as releases have written them. A sample is never made again or changed: a new version adds one. */
class StoredFilesTest {
    private static final Path STORED = Spindrift.ROOT.resolve("test/src/test/resources/stored");
    private static final Path SCRIPT = STORED.resolve("sample.groovy");

    private static void assertIsTheSample(Film film) {
        assertThat(film).isEqualTo(ScriptLoader.load(SCRIPT, Overrides.NONE));
        assertThat(new Timeline(film).stateAt(2).samples()).hasSize(3);
    }

    @Test
    void aFilmOpensWholeWithItsReplay() throws IOException {
        assertIsTheSample(FilmJson.read(Files.readString(STORED.resolve("film-6.json"))));
        assertThat(STORED.resolve("film-" + FilmJson.FORMAT_VERSION + ".json")).exists();
    }

    @Test
    void aJobOpensWhole() {
        RenderJob job = Stored.read(STORED.resolve("job-1.json"), SavedJob.class)
                .orElseThrow()
                .toJob();

        assertIsTheSample(job.selection().timeline().film());
        assertThat(job.selection().count()).isEqualTo(5);
        assertThat(job.outputs().get(0).spelling()).contains("film.mp4", "hevc");
        assertThat(STORED.resolve("job-" + Stored.FORMAT_VERSION + ".json")).exists();
    }

    @Test
    void aManifestOpensWhole() throws IOException {
        Path file = STORED.resolve("manifest-1.json");
        JsonMapper mapper = new JsonMapper();

        assertThat(mapper.readTree(Stored.text(Stored.read(file, Manifest.class).orElseThrow())))
                .isEqualTo(mapper.readTree(file.toFile()));
    }

    @Test
    void aBaselineOpensWithItsRecord() {
        assertThat(Baseline.allIn(STORED.resolve("baselines"))).singleElement().satisfies(baseline -> {
            assertThat(PngReader.read(baseline.picture()).size()).isEqualTo(new FrameSize(64, 36));
            assertThat(baseline.provenance().orElseThrow().toString()).contains("llvmpipe", "Mesa 22.3.6");
            assertThat(baseline.hasScript()).isTrue();
        });
    }

    @Test
    void aVoyageStillVerifiesAndALaterVersionIsRefused(@TempDir Path folder) throws IOException {
        Path record = STORED.resolve("voyage-1.csv");
        Path later = Files.writeString(
                folder.resolve("later.csv"), Files.readString(record).replace(",1\n", ",2\n"));

        assertThat(Spindrift.run("voyage", SCRIPT, "--verify", record).expect(0).out())
                .contains("61 ticks");
        assertThat(Spindrift.run("voyage", SCRIPT, "--verify", later).expect(2).err())
                .contains("formatVersion is 2");
    }
}
