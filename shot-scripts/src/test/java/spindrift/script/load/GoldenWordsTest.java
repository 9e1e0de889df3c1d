package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.criteria.Criteria;
import spindrift.core.criteria.Expectation;
import spindrift.core.criteria.FlipLimits;
import spindrift.core.criteria.Metric;
import spindrift.core.criteria.Region;
import spindrift.core.error.BadInputException;
import spindrift.film.Film;
import spindrift.film.GoldenMarker;
import spindrift.film.json.FilmJson;
import spindrift.script.words.Overrides;

class GoldenWordsTest {
    @TempDir
    Path folder;

    private Film load(String body) throws IOException {
        return ScriptLoader.load(
                Files.writeString(folder.resolve("a.groovy"), Scripts.shot("", body, Scripts.FIXED)), Overrides.NONE);
    }

    @Test
    void limitsMasksAndRangesReachTheirGoldenFramesInAnyOrder() throws IOException {
        Film film = load("""
                expect 'sea', foam: 0.01..0.05, detail: [2, 9], golden: 'b', when: '640x360-standard'
                golden 'a', at: 0.s, mean: 0.01, mask: ['sea']
                golden 'b', at: 1.frames
                region 'sea', y: [0.6, 1]
                """);
        Region sea = new Region("sea", 0, 0.6, 1, 1);
        Optional<String> when = Optional.of("640x360-standard");

        assertThat(film.shots().get(0).goldens())
                .map(GoldenMarker::criteria)
                .containsExactly(
                        new Criteria(
                                new FlipLimits(0.01, FlipLimits.DEFAULT.window(), FlipLimits.DEFAULT.max()),
                                List.of(sea),
                                List.of()),
                        new Criteria(
                                FlipLimits.DEFAULT,
                                List.of(),
                                List.of(
                                        new Expectation(sea, Metric.DETAIL, 2, 9, when),
                                        new Expectation(sea, Metric.FOAM, 0.01, 0.05, when))));
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            region 'sea', y: [200, 360]                        | shares of the picture
            region 'frame', y: [0, 0.5]                        | already
            region 'sea', y: 0.5                               | [low, high]
            region 'sea', y: [0, 1]; expect 'see', foam: 0..1  | Did you mean 'sea'?
            golden 'a', at: 0.s, mask: 'sky'                   | no region 'sky'
            golden 'a', at: 0.s, mean: 2                       | from 0 to 1
            expect 'frame', fome: [0, 1]                       | Did you mean 'foam'?
            expect 'frame', foam: [1, 0]                       | runs backwards
            expect 'frame', golden: 'first'                    | needs a range
            expect 'frame', foam: [0, 1], golden: 'last'       | no golden frame 'last'
            expect 'frame', foam: [0, 1], when: '4K'           | 640x360-standard
            """)
    void mistakesAreRejectedAtTheirLine(String body, String hint) {
        assertThatThrownBy(() -> load(body))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(refusal.line()).isPresent())
                .hasMessageContaining(hint);
    }
}
