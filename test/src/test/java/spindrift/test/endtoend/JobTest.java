package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;
import spindrift.film.ScriptInfo;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.state.WorldSource;
import spindrift.world.state.WorldState;

/** Where a job's frames go. The renderer is a stand-in that paints its nth frame grey level 20n. */
class JobTest {
    private static WorldSource source;

    @TempDir
    Path folder;

    @TempDir
    Path cache;

    private final List<String> events = new ArrayList<>();
    private int submitted;

    @BeforeAll
    static void load(@TempDir Path scripts) {
        source = new WorldSource(ScriptLoader.load(Fixtures.script(scripts, Fixtures.TWO_SHOTS), Overrides.NONE));
    }

    private RenderJob job(Selection selection, String... outputs) {
        return new RenderJob(
                new ScriptInfo("film", ""),
                selection,
                RenderSettings.of(source.film().size(), Quality.DRAFT),
                Stream.of(outputs)
                        .map(output -> OutputPattern.parse(folder + "/" + output))
                        .toList());
    }

    private PendingFrame submit(WorldState state, RenderSettings settings) {
        int index = submitted++;
        events.add("submit " + index);
        return () -> {
            events.add("await " + index);
            return Fixtures.grey(settings.size(), 20 * index);
        };
    }

    private void run(Selection selection, String... outputs) {
        new LocalJob(job(selection, outputs), LocalOptions.of(cache), Reporter.SILENT)
                .run(TaskRunner.of(StandIn.of(this::submit)));
    }

    private List<Long> indicesIn(String video) {
        return Fixtures.decode(folder.resolve(video)).stream()
                .map(frame -> Math.round(frame.rgb()[0] / 20.0))
                .toList();
    }

    @Test
    void oneRenderFeedsEveryOutput() {
        run(Selection.wholeFilm(source), "{script}.mp4", "cuts/{shot}.mp4", "{shot}/f.##.png");
        assertThat(submitted).isEqualTo(5);
        assertThat(Fixtures.filesIn(folder))
                .containsExactly(
                        "cuts/l'été 2.mp4",
                        "cuts/wide.mp4",
                        "film.mp4",
                        "l'été 2/f.00.png",
                        "l'été 2/f.01.png",
                        "wide/f.00.png",
                        "wide/f.01.png",
                        "wide/f.02.png");
        assertThat(indicesIn("film.mp4")).containsExactly(0L, 1L, 2L, 3L, 4L);
        assertThat(indicesIn("cuts/l'été 2.mp4")).containsExactly(3L, 4L);
        assertThat(PngReader.read(folder.resolve("l'été 2/f.01.png")).rgb()).containsOnly(80);
    }

    @Test
    void aListCountsFromTheShotAndNamesCountThroughTheFilm() {
        run(Selection.wholeShot(source, "l'été 2").only(FrameList.parse("1")), "f%03d.png");
        assertThat(Fixtures.filesIn(folder)).containsExactly("f004.png");
    }

    @Test
    void theNextFrameStartsBeforeThisOneIsReadBackAndNoMore() {
        run(Selection.wholeShot(source, "wide"), "#.png");
        assertThat(events).containsExactly("submit 0", "submit 1", "await 0", "submit 2", "await 1", "await 2");
    }

    @Test
    void aLaterShotsImpossiblePathIsFoundBeforeRendering() throws IOException {
        Files.createFile(folder.resolve("l'été 2"));
        assertThatThrownBy(() -> run(Selection.wholeFilm(source), "{shot}/#.png"))
                .isInstanceOf(BadInputException.class);
        assertThat(submitted).isZero();
    }

    @Test
    void filesThatWouldOverwriteEachOtherAreRefused() {
        Selection all = Selection.wholeFilm(source);
        assertThatThrownBy(() -> job(all, "{shot}.png")).hasMessageContainingAll("Frames 0 and 1", "####");
        assertThatThrownBy(() -> job(all, "{shot}.mp4", "./wide.mp4")).hasMessageContaining("Two outputs");
    }
}
