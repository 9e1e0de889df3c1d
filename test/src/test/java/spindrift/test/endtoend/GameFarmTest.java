package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.farm.node.FarmNode;
import spindrift.farm.node.InProcessFarm;
import spindrift.farm.store.JobId;
import spindrift.farm.workflow.SchedulingOptions;
import spindrift.film.ScriptInfo;
import spindrift.film.pattern.PatternSourceType;
import spindrift.film.source.FrameSources;
import spindrift.film.source.Selection;
import spindrift.games.source.GameSourceType;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;

/** Renders a web game on farm nodes in this process, which have only the store to get its files from. */
@Tag("browser")
class GameFarmTest extends InProcessFarm {
    @Test
    void onlyNodesThatAllowGamesTakeOneAndTheirFramesEqualALocalRenders() throws IOException {
        GameFilm film = new GameFilm(folder)
                .file("game/index.html", """
                <canvas width=160 height=90></canvas><script>
                const context = document.querySelector('canvas').getContext('2d');
                setInterval(() => context.fillRect(Math.random() * 160, Math.random() * 90, 5, 5), 10);
                </script>
                """)
                .script(
                        "game('g') { web 'game/' }\nscene('s', game: 'g') {}\n(0..3).each { n -> shot(\"s$n\", scene: 's', from: n.s) { duration 10.frames } }");
        film.render("local");
        Selection whole = Selection.wholeFilm(FrameSources.open(ScriptLoader.load(film.script(), Overrides.NONE)));
        RenderJob job = new RenderJob(
                ScriptInfo.of(film.script()),
                whole,
                RenderSettings.of(new FrameSize(160, 90), Quality.STANDARD),
                List.of(OutputPattern.parse(folder + "/farm/####.png")));
        FarmNode plain = start("plain", store, Optional.empty(), new PatternSourceType());

        JobId id = farm.submit(store, job, SchedulingOptions.DEFAULT);
        FileUtils.deleteDirectory(folder.resolve("game").toFile());

        assertThat(plain.info().canRun(status(id).request())).isFalse();
        assertThat(status(id).noWorkerReason(List.of()).orElseThrow()).contains("--allow-games");
        for (String name : List.of("one", "two")) {
            start(name, store, Optional.empty(), new PatternSourceType(), new GameSourceType.WebGames());
        }
        assertThat(fetch(id).manifest().frames().stream().map(row -> row.node().orElseThrow()))
                .isSubsetOf("one", "two");
        IntStream.range(0, 40)
                .forEach(frame -> assertThat(film.frame("farm", frame).rgb())
                        .isEqualTo(film.frame("local", frame).rgb()));
    }
}
