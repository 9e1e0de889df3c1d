package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.output.OutputFormat;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.film.ScriptInfo;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.state.WorldSource;

/** Jobs of small films. */
final class Jobs {
    private Jobs() {}

    /** A shot of a calm, whose camera turns. Each name has a scene and a height of its own. */
    static String shot(String name, int frames) {
        return "shot('%s') { duration %d.frames; weather { wind 1; clouds 0 }; camera { key 0.s, at: [0, %d, 0], yaw: 90 } }\n"
                .formatted(name, frames, 5 + name.charAt(0) % 20);
    }

    static RenderJob of(Path folder, String shots, String... outputs) {
        Path script = Fixtures.script(folder, shots.contains("film {") ? shots : "film { size 64, 36 }\n" + shots);
        WorldSource source = new WorldSource(ScriptLoader.load(script, Overrides.NONE));
        return new RenderJob(
                ScriptInfo.of(script),
                Selection.wholeFilm(source),
                RenderSettings.of(source.film().size(), Quality.DRAFT),
                Stream.of(outputs)
                        .map(output -> OutputPattern.parse(folder + "/" + output))
                        .toList());
    }

    static RenderJob only(RenderJob job, String frames) {
        return new RenderJob(
                job.script(),
                job.selection().only(FrameList.parse(frames)),
                job.settings(),
                job.outputs(),
                job.audio());
    }

    static Frame expected(RenderJob job, long frame) {
        return StandIn.paint(
                WorldSource.of(job.selection().source()).stateAt(frame),
                job.settings().size());
    }

    /** Each picture of the job's first sequence has what the stand-in draws for its frame. */
    static void assertPictures(RenderJob job) {
        OutputPattern output = job.outputs(OutputFormat.PNG).get(0);
        job.selection()
                .frames()
                .forEach(frame -> assertThat(
                                PngReader.read(job.fileOf(output, frame)).rgb())
                        .as("frame %d", frame)
                        .isEqualTo(expected(job, frame).rgb()));
    }

    /** Fails if it does not come true within minutes. */
    static void await(String what, Callable<Boolean> condition) {
        try {
            Instant latest = Instant.now().plusSeconds(150);
            while (!condition.call()) {
                assertThat(Instant.now()).as("waiting until " + what).isBefore(latest);
                Thread.sleep(20);
            }
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
