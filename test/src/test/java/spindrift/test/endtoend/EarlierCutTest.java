package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.MachineException;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.JobEstimate;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;
import spindrift.farm.store.ResultFetcher;
import spindrift.farm.store.Store;
import spindrift.farm.store.StoreJobRunner;

/** What becomes of a sequence's pictures after an edit, when the next render has all of the film or only part. */
class EarlierCutTest {
    private static final String TWO = Jobs.shot("a", 2) + Jobs.shot("b", 4);

    @TempDir
    Path folder;

    private long render(RenderJob job) {
        return new LocalJob(job, LocalOptions.of(folder.resolve("cache")), Reporter.SILENT)
                .run(TaskRunner.of(new StandIn()))
                .rendered();
    }

    private RenderJob job(String shots) {
        return Jobs.of(folder, shots, "f/##.png");
    }

    private Spindrift.Run encode(String... flags) {
        return Spindrift.run(Stream.concat(
                        Stream.of("encode", folder + "/f/%02d.png", "-o", folder + "/film.mp4", "--json"),
                        Stream.of(flags))
                .toArray());
    }

    private int encoded(String... flags) {
        return encode(flags).expect(0).json().get("encoded").asInt();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPartialRenderKeepsFinishedFramesWhoseNamesItTakes(boolean force) {
        render(job(TWO));
        RenderJob longer = job(Jobs.shot("a", 6) + Jobs.shot("b", 4));

        LocalOptions options = new LocalOptions(folder.resolve("cache"), 0, force, 10);
        for (String frames : List.of("0-3", "4-5")) {
            new LocalJob(Jobs.only(longer, frames), options, Reporter.SILENT).run(TaskRunner.of(new StandIn()));
        }
        render(Jobs.of(folder, Jobs.shot("c", 1), "f/other.#.png"));

        assertThat(JobEstimate.of(longer, new StandIn().device(), options(), frame -> false, Reporter.SILENT)
                        .toRender())
                .isZero();
        assertThat(render(longer)).isZero();
        Jobs.assertPictures(longer);
        assertThat(Fixtures.filesIn(folder.resolve("f"))).hasSize(11).allMatch(name -> name.endsWith(".png"));
    }

    private LocalOptions options() {
        return LocalOptions.of(folder.resolve("cache"));
    }

    @Test
    void aPartThatIsMovedIntoPlaceKeepsTheFramesThatItCovers() {
        render(job(TWO));
        RenderJob swapped = job(Jobs.shot("b", 4) + Jobs.shot("a", 2));

        assertThat(render(Jobs.only(swapped, "0-3"))).isZero();
        assertThat(render(Jobs.only(swapped, "4-5"))).isZero();

        Jobs.assertPictures(swapped);
        assertThat(encoded()).isEqualTo(6);
    }

    @Test
    void framesThatNoLongerServeAreNotKept() {
        render(job(TWO));
        render(Jobs.only(job(Jobs.shot("a", 6) + Jobs.shot("b", 4)), "0-5"));

        render(Jobs.only(job(Jobs.shot("a", 6)), "0"));

        assertThat(Fixtures.filesIn(folder.resolve("f"))).noneMatch(name -> name.endsWith(".moving"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0-3", "0-1"})
    void encodeRefusesTheLeftoversOfAShortenedFilm(String frames) throws IOException {
        render(job(Jobs.shot("a", 8)));
        render(Jobs.only(job(Jobs.shot("a", 4)), frames));

        assertThat(encode().expect(2).err()).contains("04.png and 3 more", "--frames");
        assertThat(folder.resolve("film.mp4")).doesNotExist();
        assertThat(encoded("--frames", "0-3")).isEqualTo(4);

        render(job(Jobs.shot("a", 8)));
        assertThat(encoded()).isEqualTo(8);
    }

    @Test
    void encodeRefusesAMixtureOfTwoCutsUntilTheRestIsRendered() {
        render(job(TWO));
        RenderJob edited = job("film { size 64, 36; seed 2 }\n" + TWO);

        render(Jobs.only(edited, "0-3"));
        assertThat(encode().expect(2).err()).contains("04.png and 1 more");

        render(Jobs.only(edited, "4-5"));
        assertThat(encoded()).isEqualTo(6);
    }

    @Test
    void aRenderThatStopsLeavesNoMixtureToEncode() {
        render(job(TWO));
        StandIn failing = new StandIn("stand-in", state -> {
            throw new MachineException("The device was lost.");
        });

        assertThatThrownBy(() ->
                        new LocalJob(job(Jobs.shot("c", 6)), options(), Reporter.SILENT).run(TaskRunner.of(failing)))
                .isInstanceOf(MachineException.class);

        encode().expect(2);
    }

    @Test
    void shotsOfAnotherScriptInTheSameFolderAreNotOutdated() {
        render(Jobs.of(folder, Jobs.shot("f", 3), "{shot}/##.png"));
        render(Jobs.of(folder, Jobs.shot("g", 2), "{shot}/##.png"));
        assertThat(encoded()).isEqualTo(3);

        render(Jobs.of(folder, Jobs.shot("f", 2), "{shot}/##.png"));
        encode().expect(2);
    }

    /** Runs a job's steps in a store as one node would. */
    private JobFolder finishedInStore(RenderJob job, String id) {
        JobFolder saved = Store.forWriting(folder.resolve("store")).job(new JobId(id));
        saved.save(job);
        StoreJobRunner steps = new StoreJobRunner(saved, 100);
        UUID run = UUID.randomUUID();
        steps.render(run, 0, false, new StandIn(), "node", frame -> {});
        steps.finish(run, new StandIn().device().kind(), () -> {});
        return saved;
    }

    @Test
    void aFetchFromTheFarmMarksLeftoversToo() {
        ResultFetcher.of(finishedInStore(job(Jobs.shot("a", 8)), "0".repeat(16)), List.of())
                .copy(Reporter.SILENT);
        ResultFetcher.of(finishedInStore(job(Jobs.shot("a", 4)), "1".repeat(16)), List.of())
                .copy(Reporter.SILENT);

        encode().expect(2);
        assertThat(encoded("--frames", "0-3")).isEqualTo(4);
    }

    @Test
    void aFetchKeepsWhatTheJobsScriptRead() throws IOException {
        JobFolder saved = finishedInStore(job(Jobs.shot("a", 1)), "0".repeat(16));
        Path logo = Files.writeString(folder.resolve("logo.png"), "mine");
        saved.addInputs(List.of(logo));

        Spindrift.run("farm", "fetch", saved.id().text(), "--store", folder.resolve("store"), "-o", logo)
                .expect(2);

        assertThat(logo).hasContent("mine");
    }
}
