package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.asset.Asset;
import spindrift.core.digest.Sha256;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.SavedJob;
import spindrift.farm.prune.CachePruner;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;

/** Each asset is stored once: in a film, in what a local worker is sent, and in a store. */
class SharedAssetsTest {
    private static final Path SAMPLES = Spindrift.ROOT.resolve("test/src/test/resources/stored/assets");

    /** A model, a font, a logo, the music, a heightmap, and a LUT's two tables. */
    private static final int ASSET_COUNT = 7;

    private static RenderJob job;
    private static Film film;

    @TempDir
    Path folder;

    @BeforeAll
    static void openJob() {
        job = JobJson.read(SAMPLES.resolve("job-1.json"), SavedJob.class)
                .orElseThrow()
                .toJob();
        film = filmOf(job);
    }

    private static Film filmOf(RenderJob job) {
        return job.selection().timeline().film();
    }

    private static void assertHoldsEachAssetOnce(String text) {
        assertThat(FilmJson.split(film).assets())
                .hasSize(ASSET_COUNT)
                .allSatisfy(asset ->
                        assertThat(text).containsOnlyOnce(Base64.getEncoder().encodeToString(asset.bytes())));
    }

    private JobFolder submit(char idDigit) {
        JobFolder saved =
                Store.forWriting(folder).job(new JobId(String.valueOf(idDigit).repeat(16)));
        saved.save(job);
        return saved;
    }

    private void delete(JobFolder saved) {
        FileUtils.deleteQuietly(
                folder.resolve("jobs").resolve(saved.id().text()).toFile());
    }

    private Path storedMusic() throws IOException {
        return folder.resolve("assets").resolve(Sha256.of(SAMPLES.resolve("tone.wav")));
    }

    @Test
    void aSavedFilmHoldsEachAssetOnceAndNoticesAChangeToOne() {
        String json = FilmJson.write(film);

        assertHoldsEachAssetOnce(json);
        assertThat(FilmJson.read(json)).isEqualTo(film);
        // This is "RIFF" in Base64, which starts the music.
        assertThatThrownBy(() -> FilmJson.read(json.replace("\"UklGR", "\"UklGS")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("damaged", "no asset with the hash");
    }

    @Test
    void aLocalWorkerIsSentEachAssetOnce() {
        String line = JobJson.text(SavedJob.of(job));

        assertHoldsEachAssetOnce(line);
        assertThat(filmOf(JobJson.parse(line, SavedJob.class).orElseThrow().toJob()))
                .isEqualTo(film);
    }

    @Test
    void twoJobsShareOneCopyInTheStoreAndInMemory() throws IOException {
        List<JobFolder> jobs = List.of(submit('a'), submit('b'));

        try (Stream<Path> files = Files.list(folder.resolve("assets"))) {
            assertThat(files)
                    .hasSize(ASSET_COUNT)
                    .allSatisfy(file -> assertThat(file).hasFileName(Sha256.of(file)));
        }
        assertThat(storedMusic()).hasSameBinaryContentAs(SAMPLES.resolve("tone.wav"));
        for (JobFolder saved : jobs) {
            Film opened = filmOf(saved.saved().orElseThrow().toJob());
            Asset music = opened.mastering().music().orElseThrow().file();
            assertThat(opened).isEqualTo(film);
            assertThat(music).isSameAs(film.mastering().music().orElseThrow().file());
            assertThat(folder.resolve("jobs").resolve(saved.id().text()).resolve("job.json"))
                    .content()
                    .doesNotContain(Base64.getEncoder().encodeToString(music.bytes()));
        }
    }

    @Test
    void aDamagedOrMissingAssetIsNamedAndAnotherSubmitRestoresIt() throws IOException {
        JobFolder saved = submit('a');

        Files.write(storedMusic(), new byte[(int) Files.size(storedMusic())]);
        assertThatThrownBy(saved::saved)
                .isInstanceOf(MachineException.class)
                .hasMessageContainingAll(storedMusic().toString(), "damaged");
        assertThat(filmOf(submit('a').saved().orElseThrow().toJob())).isEqualTo(film);

        Files.delete(storedMusic());
        assertThatThrownBy(saved::saved)
                .isInstanceOf(MachineException.class)
                .hasMessageContainingAll(storedMusic().toString(), "missing");
    }

    @Test
    void anAssetIsPrunedWithItsLastJobAndAUsersFileIsNot() throws IOException {
        JobFolder first = submit('a');
        JobFolder second = submit('b');
        Store store = first.store();
        CachePruner.DiskUsage all = store.assetUsage();
        Path users = Files.writeString(folder.resolve("assets").resolve("c".repeat(64)), "mine");

        delete(first);
        assertThat(store.pruneAssets()).isEqualTo(CachePruner.DiskUsage.NONE);
        assertThat(filmOf(second.saved().orElseThrow().toJob())).isEqualTo(film);

        delete(second);
        assertThat(store.pruneAssets()).isEqualTo(all);
        assertThat(folder.resolve("assets").toFile().listFiles()).containsExactly(users.toFile());
    }
}
