package spindrift.farm.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.farm.job.RenderJob;
import spindrift.farm.testing.PatternJobs;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;

/** Tests which finished outputs spare a new output from rendering. */
class OutputReuseTest {
    @TempDir
    Path folder;

    private long rendered(PatternFilm film, String outputs) {
        RenderJob job = PatternJobs.of(folder, film, outputs.split(" ", -1)).withoutAudio();
        return PatternJobs.render(folder, job, new PatternRenderer()).rendered();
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
        rendered(PatternFilm.of("a", 3), before);

        assertThat(rendered(PatternFilm.of("a", 3), after)).isEqualTo(frames);
    }

    @Test
    void aTrimmedShotNeedsNewSegmentsUnlessItsImagesAreKept() {
        rendered(PatternFilm.of("a", 5).from(0), "a.mp4 f#.png");

        assertThat(rendered(PatternFilm.of("a", 4).from(1), "a.mp4 f#.png")).isZero();
        assertThat(rendered(PatternFilm.of("a", 3).from(2), "a.mp4")).isEqualTo(3);
    }
}
