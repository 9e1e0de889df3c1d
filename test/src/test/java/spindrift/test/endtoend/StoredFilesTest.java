package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.math.Vec3;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.SavedJob;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.film.source.FrameSource;
import spindrift.film.source.FrameSources;
import spindrift.film.timeline.ShotRange;
import spindrift.games.source.GameSource;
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

    /** The hashes are those that {@code inspect} gave when the film was saved. No engine is needed to open it. */
    @Test
    void aFilmOfGamesOpensWithItsStatesPosesAndSound() throws IOException {
        FrameSource source = FrameSources.open(FilmJson.read(Files.readString(STORED.resolve("games/film-8.json"))));

        assertThat(LongStream.range(0, source.timeline().frameCount())
                        .mapToObj(frame -> source.stateAt(frame).hash()))
                .containsExactlyElementsOf(Files.readAllLines(STORED.resolve("games/states.txt")));
        ShotRange godot = source.timeline().shot("godot").orElseThrow();
        GameSource part = (GameSource) source.partFor(godot.shot());
        assertThat(part.actorsAt(godot.first()).get("box").positionM()).isEqualTo(new Vec3(1, 2, 3));
        assertThat(IntStream.range(0, 1600)
                        .mapToDouble(sample -> source.soundOf(godot).at(0, sample))
                        .max()
                        .orElseThrow())
                .isCloseTo(0.5, within(0.05));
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
