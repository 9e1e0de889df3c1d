package spindrift.test.endtoend;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.farm.testing.Waiting;
import spindrift.film.ScriptInfo;
import spindrift.film.source.Selection;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;

/** Creates small scripts and jobs of the built-in world. */
final class Jobs {
    private Jobs() {}

    /** Returns a shot of a calm sea. Each name has its own scene and camera height. */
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

    static void await(String what, Callable<Boolean> condition) {
        Waiting.until(what, condition);
    }
}
