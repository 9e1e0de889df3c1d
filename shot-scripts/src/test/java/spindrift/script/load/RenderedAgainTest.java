package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.world.source.WorldSource;

/** Checks the table in docs/reference/jobs.md of what an edit renders again. A frame is reused if its state has the same hash. */
class RenderedAgainTest {
    private static final String SCENE = "scene('s') { weather { wind 8 }; ship('t') { start at: [0, -50], speed: 4 };"
            + " leviathan 'l'; lightning { strike at: 0.6.s, target: [0, -2000] } }\n";
    private static final String STILL = "camera { at 0, 9, 0 }";

    @TempDir
    Path folder;

    private List<String> hashes(String script) {
        WorldSource source = new WorldSource(new Scripts(folder).load("film { fps 10 }\n" + script));
        return LongStream.range(0, source.timeline().frameCount())
                .mapToObj(frame -> source.stateAt(frame).hash())
                .toList();
    }

    private List<Integer> renderedAgain(String before, String after) {
        Set<String> kept = Set.copyOf(hashes(before));
        List<String> wanted = hashes(after);
        return IntStream.range(0, wanted.size())
                .filter(frame -> !kept.contains(wanted.get(frame)))
                .boxed()
                .toList();
    }

    /** Returns a shot of the shared scene. Its times are in frames, at 10 fps. */
    private static String shot(String name, int from, int frames, String words) {
        return "shot('%s', scene: 's', from: %d.frames) { duration %d.frames; %s }\n"
                .formatted(name, from, frames, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            camera { follow 't', offset: [3, 5, 30] }; title 'x'; grade { grain 0.3 } | 0
            camera { at 0, 9, 0; shake 1, seed: 2 }                                   | 0
            camera { at 0, 9, 0; shake 1 }                                            | 4
            camera { at 0, 9 + random(), 0 }                                          | 4
            """)
    void aShotsNameSeedsOnlyItsShakeAndItsRandomNumbers(String words, int frames) {
        assertThat(renderedAgain(SCENE + shot("a", 0, 4, words), SCENE + shot("b", 0, 4, words)))
                .hasSize(frames);
    }

    @Test
    void aBurnInShowsTheNameAndThePlaceInTheFilm() {
        String top = "film { burnIn true }\n" + SCENE;
        String first = shot("a", 0, 2, STILL);
        String second = shot("b", 5, 2, STILL);

        assertThat(renderedAgain(top + first + second, top + first + shot("c", 5, 2, STILL)))
                .containsExactly(2, 3);
        assertThat(renderedAgain(top + first + second, top + second + first)).hasSize(4);
    }

    @Test
    void reorderingChangesOnlyDissolves() {
        String first = shot("a", 0, 4, "camera { at 0, 9 + random(), 0; shake 1 }");
        String second = shot("b", 5, 4, STILL);
        String last = shot("c", 20, 4, "dissolve 2.frames; " + STILL);

        assertThat(renderedAgain(SCENE + first + second + last, SCENE + second + first + last))
                .containsExactly(3, 7, 8);
    }

    @Test
    void movingAKeyChangesOnlyTheFramesThatItMoves() {
        String keys =
                "camera { ease 'linear'; key 0.s, at: [0, 9, 0]; key 0.5.s, at: [5, 9, 0]; key 1.s, at: [%d, 9, 0] }";

        assertThat(renderedAgain(
                        SCENE + shot("a", 0, 8, keys.formatted(8)), SCENE + shot("a", 0, 8, keys.formatted(9))))
                .containsExactly(6, 7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            camera { follow 't', offset: [3, 5, 30]; shake 1 }; title 'x'; fadeIn 0.3.s | 10
            camera { at 0, 9, 0 }; fadeOut 0.3.s                                        | 7
            camera { follow 't', offset: [3, 5, 30]; shutter 180, samples: 2 }          | 8
            """)
    void lengtheningChangesOnlyWhatDependsOnTheEnd(String words, int firstChanged) {
        assertThat(renderedAgain(SCENE + shot("a", 0, 10, words), SCENE + shot("a", 0, 12, words)))
                .isEqualTo(IntStream.range(firstChanged, 12).boxed().toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {STILL, "camera { follow 't', offset: [3, 5, 30] }; title 'x'; fadeOut 0.3.s"})
    void trimmingTheStartKeepsWhatRunsOnTheScenesClock(String words) {
        assertThat(renderedAgain(SCENE + shot("a", 0, 10, words), SCENE + shot("a", 4, 6, words)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "camera { at 0, 9, 0; shake 1, seed: 2 }",
                "camera { orbit 't', radius: 40 }",
                "grade { grain 0.3 }; " + STILL,
                "speed sky: 60; " + STILL
            })
    void trimmingTheStartMovesWhatRunsOnTheShotsClock(String words) {
        assertThat(renderedAgain(SCENE + shot("a", 0, 6, words), SCENE + shot("a", 4, 2, words)))
                .hasSize(2);
    }
}
