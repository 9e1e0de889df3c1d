package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.PngReader;
import spindrift.farm.artifact.Manifest;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.SavedJob;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.golden.baseline.Baseline;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.state.WorldSource;

/** Files as releases have written them. A sample is never made again or changed: a new version adds one. */
class StoredFilesTest {
    private static final Path STORED = Spindrift.ROOT.resolve("test/src/test/resources/stored");
    private static final Path ASSETS = STORED.resolve("assets");
    private static final Path SCRIPT = STORED.resolve("sample.groovy");

    private static void assertIsTheSample(Film film) {
        assertThat(film).isEqualTo(ScriptLoader.load(SCRIPT, Overrides.NONE));
        assertThat(new WorldSource(film).stateAt(2).samples()).hasSize(3);
    }

    @Test
    void aFilmOpensWholeWithItsReplay() throws IOException {
        assertIsTheSample(FilmJson.read(Files.readString(STORED.resolve("film-6.json"))));
    }

    @ParameterizedTest
    @ValueSource(ints = {6, FilmJson.FORMAT_VERSION})
    void aFilmOpensWholeWithEachKindOfAsset(int version) throws IOException {
        assertThat(FilmJson.read(Files.readString(ASSETS.resolve("film-" + version + ".json"))))
                .isEqualTo(ScriptLoader.load(ASSETS.resolve("assets.groovy"), Overrides.NONE));
    }

    @Test
    void aJobThatHoldsItsOwnAssetsOpensWholeInAStore(@TempDir Path folder) throws IOException {
        JobId id = new JobId("0123456789abcdef");
        Path jobFolder = Files.createDirectories(folder.resolve("jobs").resolve(id.text()));
        Files.copy(ASSETS.resolve("job-1.json"), jobFolder.resolve("job.json"));

        RenderJob job = Store.forWriting(folder).job(id).saved().orElseThrow().toJob();

        assertThat(job.selection().timeline().film())
                .isEqualTo(ScriptLoader.load(ASSETS.resolve("assets.groovy"), Overrides.NONE));
    }

    @Test
    void aJobOpensWhole() {
        RenderJob job = JobJson.read(STORED.resolve("job-1.json"), SavedJob.class)
                .orElseThrow()
                .toJob();

        assertIsTheSample(job.selection().timeline().film());
        assertThat(job.selection().count()).isEqualTo(5);
        assertThat(job.outputs().get(0).textWithOptions()).contains("film.mp4", "hevc");
        assertThat(STORED.resolve("job-" + JobJson.FORMAT_VERSION + ".json")).exists();
    }

    @Test
    void aManifestOpensWhole() throws IOException {
        Path file = STORED.resolve("manifest-1.json");
        JsonMapper mapper = new JsonMapper();

        assertThat(mapper.readTree(
                        JobJson.text(JobJson.read(file, Manifest.class).orElseThrow())))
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
