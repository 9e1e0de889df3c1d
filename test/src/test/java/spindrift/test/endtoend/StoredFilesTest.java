package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.SavedJob;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.film.Film;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;

/** Opens the jobs and voyage records that releases have written. A sample never changes: a new version adds one. */
class StoredFilesTest {
    private static final Path STORED = Spindrift.ROOT.resolve("test/src/test/resources/stored");
    private static final Path ASSETS = STORED.resolve("assets");
    private static final Path SCRIPT = STORED.resolve("sample.groovy");

    private static void assertIsTheSample(Film film) {
        assertThat(film).isEqualTo(ScriptLoader.load(SCRIPT, Overrides.NONE));
        assertThat(new WorldSource(film).stateAt(2).samples()).hasSize(3);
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
    void aVoyageStillVerifiesAndALaterVersionIsRejected(@TempDir Path folder) throws IOException {
        Path record = STORED.resolve("voyage-1.csv");
        Path later = Files.writeString(
                folder.resolve("later.csv"), Files.readString(record).replace(",1\n", ",2\n"));

        assertThat(Spindrift.run("voyage", SCRIPT, "--verify", record).expect(0).out())
                .contains("61 ticks");
        assertThat(Spindrift.run("voyage", SCRIPT, "--verify", later).expect(2).err())
                .contains("formatVersion is 2");
    }
}
