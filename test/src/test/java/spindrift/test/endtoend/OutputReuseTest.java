package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;

/** Checks the rows about outputs in docs/reference/jobs.md's table of what is rendered again. */
class OutputReuseTest {
    private static final Reporter SILENT = new Reporter() {
        @Override
        public void note(String line) {}

        @Override
        public Runnable begin(String verb, long frames) {
            return () -> {};
        }
    };

    @TempDir
    Path folder;

    private long rendered(String shots, String outputs) {
        return new LocalJob(
                        Jobs.of(folder, shots, outputs.split(" ", -1)).withoutAudio(),
                        LocalOptions.of(folder.resolve("cache")),
                        SILENT)
                .run(TaskRunner.of(new StandIn()))
                .rendered();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f#.png         | f#.png a.mp4         | 0
            f#.png:bits=16 | f#.png:bits=16 a.mov | 0
            f#.png         | f#.png a.mov         | 3
            a.mp4          | a.mp4 a.mkv:h264     | 0
            a.mp4          | a.mp4:crf=30         | 3
            a.mp4          | a.mp4 f#.png         | 3
            f#.png         | f#.png f#.exr        | 3
            f#.png         | f#.png:bits=16       | 3
            """)
    void anotherOutputRendersOnlyWhatNoFinishedOneHas(String before, String after, long frames) {
        rendered(Jobs.shot("a", 3), before);

        assertThat(rendered(Jobs.shot("a", 3), after)).isEqualTo(frames);
    }

    @Test
    void aTrimmedShotNeedsNewSegmentsUnlessItsPicturesAreKept() {
        String script =
                "scene('s') { }; shot('a', scene: 's', from: %d.frames) { duration %d.frames; camera { at 0, 9, 0 } }";
        rendered(script.formatted(0, 5), "a.mp4 f#.png");

        assertThat(rendered(script.formatted(1, 4), "a.mp4 f#.png")).isZero();
        assertThat(rendered(script.formatted(2, 3), "a.mp4")).isEqualTo(3);
    }
}
