package spindrift.farm.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.farm.testing.PatternJobs;
import spindrift.film.pattern.PatternFilm;

class RenderJobTest {
    private final Path folder = Path.of("out");

    @Test
    void filesThatWouldOverwriteEachOtherAreRefused() {
        PatternFilm film = PatternFilm.of("wide", 3).shot("close", 2);

        assertThatThrownBy(() -> PatternJobs.of(folder, film, "{shot}.png"))
                .hasMessageContainingAll("Frames 0 and 1", "####");
        assertThatThrownBy(() -> PatternJobs.of(folder, film, "{shot}.mp4", "./wide.mp4"))
                .hasMessageContaining("Two outputs");
    }

    @Test
    void frames1To72InChunksOf10EndWith71To72() {
        RenderJob job = PatternJobs.only(PatternJobs.of(folder, PatternFilm.of("a", 80), "#.png"), "1-72");
        assertThat(FrameChunk.split(job, 10))
                .map(FrameChunk::toString)
                .containsExactly("1-10", "11-20", "21-30", "31-40", "41-50", "51-60", "61-70", "71-72");
    }

    @Test
    void chunksOfVideoAreWholeSegmentsCountedFromEachShotsStart() {
        RenderJob job =
                PatternJobs.only(PatternJobs.of(folder, PatternFilm.of("a", 34).shot("b", 70), "film.mp4"), "1-103");
        assertThat(FrameChunk.split(job, 1))
                .map(FrameChunk::toString)
                .containsExactly("1-29", "30-33", "34-63", "64-93", "94-103");
        assertThat(FrameChunk.split(job, 30))
                .map(FrameChunk::toString)
                .containsExactly("1-33", "34-63", "64-93", "94-103");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            #.png    | 0-111     | 1  | 0-33 34-103 104-107 108-111
            film.mp4 | 0-111     | 1  | 0-33 34-103 104-107 108-111
            #.png    | 0-111     | 5  | 0-33 34-103 104-111
            #.png    | 20-110x10 | 1  | 20-30 40-100 110
            """)
    void chunksStartOnlyWhereTheSourceAllows(String output, String frames, int length, String chunks) {
        PatternFilm film =
                PatternFilm.of("a", 34).shot("b", 70).shot("c", 4).shot("d", 4).wholeShots();
        RenderJob job = PatternJobs.only(PatternJobs.of(folder, film, output), frames);

        assertThat(FrameChunk.split(job, length)).map(FrameChunk::toString).containsExactly(chunks.split(" "));
    }
}
