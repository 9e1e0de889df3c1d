package spindrift.farm.artifact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.JobEstimate;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.store.ResultFetcher;
import spindrift.farm.store.Store;
import spindrift.farm.testing.OutputFiles;
import spindrift.farm.testing.PatternJobs;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;

/** Tests what happens to a sequence's images after an edit, when the next render covers all of the film or part. */
class SequenceAuditTest {
    private static PatternFilm twoShots() {
        return PatternFilm.of("a", 2).shot("b", 4);
    }

    @TempDir
    Path folder;

    private long render(RenderJob job) {
        return PatternJobs.render(folder, job, new PatternRenderer()).rendered();
    }

    private RenderJob job(PatternFilm film) {
        return PatternJobs.of(folder, film, "f/##.png");
    }

    /** Checks that the sequence's first so many frames may be encoded. */
    private void assertCurrent(int frames) {
        List<Path> files = IntStream.range(0, frames)
                .mapToObj(frame -> folder.resolve("f/%02d.png".formatted(frame)))
                .toList();
        assertThat(files).allMatch(Files::exists);
        SequenceRecord.refuseOutdated(files);
    }

    private void assertOutdated(int frames, String message) {
        assertThatThrownBy(() -> assertCurrent(frames))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPartialRenderKeepsFinishedFramesWhoseNamesItTakes(boolean force) {
        render(job(twoShots()));
        RenderJob longer = job(PatternFilm.of("a", 6).shot("b", 4));

        LocalOptions options = new LocalOptions(folder.resolve("cache"), 0, force, 10);
        for (String frames : List.of("0-3", "4-5")) {
            new LocalJob(PatternJobs.only(longer, frames), options, Reporter.SILENT)
                    .run(TaskRunner.of(new PatternRenderer()));
        }
        render(PatternJobs.of(folder, PatternFilm.of("c", 1), "f/other.#.png"));

        assertThat(JobEstimate.of(longer, PatternRenderer.DEVICE, options(), frame -> false, Reporter.SILENT)
                        .toRender())
                .isZero();
        assertThat(render(longer)).isZero();
        PatternJobs.assertImages(longer);
        assertThat(OutputFiles.in(folder.resolve("f"))).hasSize(11).allMatch(name -> name.endsWith(".png"));
    }

    private LocalOptions options() {
        return LocalOptions.of(folder.resolve("cache"));
    }

    @Test
    void aPartThatIsMovedIntoPlaceKeepsTheFramesThatItCovers() {
        render(job(twoShots()));
        RenderJob swapped = job(PatternFilm.of("b", 4).shot("a", 2));

        assertThat(render(PatternJobs.only(swapped, "0-3"))).isZero();
        assertThat(render(PatternJobs.only(swapped, "4-5"))).isZero();

        PatternJobs.assertImages(swapped);
        assertCurrent(6);
    }

    @Test
    void imagesThatTheFilmDoesNotNeedAreNotKept() {
        render(job(twoShots()));
        render(PatternJobs.only(job(PatternFilm.of("a", 6).shot("b", 4)), "0-5"));

        render(PatternJobs.only(job(PatternFilm.of("a", 6)), "0"));

        assertThat(OutputFiles.in(folder.resolve("f"))).noneMatch(name -> name.endsWith(".moving"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0-3", "0-1"})
    void theLeftoversOfAShortenedFilmAreOutdated(String frames) {
        render(job(PatternFilm.of("a", 8)));
        render(PatternJobs.only(job(PatternFilm.of("a", 4)), frames));

        assertOutdated(8, "04.png and 3 more");
        assertCurrent(4);

        render(job(PatternFilm.of("a", 8)));
        assertCurrent(8);
    }

    @Test
    void aMixtureOfTwoEditsIsOutdatedUntilTheRestIsRendered() {
        render(job(twoShots()));
        RenderJob edited = job(twoShots().seed(2));

        render(PatternJobs.only(edited, "0-3"));
        assertOutdated(6, "04.png and 1 more");

        render(PatternJobs.only(edited, "4-5"));
        assertCurrent(6);
    }

    @Test
    void aRenderThatStopsLeavesNoMixtureToEncode() {
        render(job(twoShots()));
        PatternRenderer failing = PatternRenderer.before(state -> {
            throw new MachineException("The device was lost.");
        });

        assertThatThrownBy(() -> new LocalJob(job(PatternFilm.of("c", 6)), options(), Reporter.SILENT)
                        .run(TaskRunner.of(failing)))
                .isInstanceOf(MachineException.class);

        assertOutdated(6, "00.png and 5 more");
    }

    @Test
    void shotsOfAnotherScriptInTheSameFolderAreNotOutdated() {
        render(PatternJobs.of(folder, PatternFilm.of("f", 3), "{shot}/##.png"));
        render(PatternJobs.of(folder, PatternFilm.of("g", 2), "{shot}/##.png"));
        assertCurrent(3);

        render(PatternJobs.of(folder, PatternFilm.of("f", 2), "{shot}/##.png"));
        assertOutdated(3, "02.png is");
    }

    @Test
    void aFetchFromTheFarmMarksLeftoversToo() {
        Store store = Store.forWriting(folder.resolve("store"));
        ResultFetcher.of(
                        PatternJobs.finishInStore(store, job(PatternFilm.of("a", 8)), new PatternRenderer()), List.of())
                .copy(Reporter.SILENT);
        ResultFetcher.of(
                        PatternJobs.finishInStore(store, job(PatternFilm.of("a", 4)), new PatternRenderer()), List.of())
                .copy(Reporter.SILENT);

        assertOutdated(8, "04.png and 3 more");
        assertCurrent(4);
    }
}
