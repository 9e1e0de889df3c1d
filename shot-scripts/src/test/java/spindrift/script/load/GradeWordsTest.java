package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.grade.ColourGrade;
import spindrift.core.grade.CubeFile;
import spindrift.core.grade.FilmGrain;
import spindrift.core.grade.Letterbox;
import spindrift.core.grade.Lut;
import spindrift.core.grade.LutLayer;
import spindrift.core.grade.Tone;
import spindrift.core.grade.WhiteBalance;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.film.timeline.Grade;
import spindrift.world.source.WorldSource;

class GradeWordsTest {
    private static final String CURVES = "LUT_1D_SIZE 2\n0 0 0.1\n1 0.9 1\n";
    private static final String SHOT = "shot('%s') { duration 2.s; camera { " + Scripts.FIXED + " }; %s }\n";

    @TempDir
    Path folder;

    private static Grade gradeAt(Film film, long frame) {
        return new WorldSource(film).stateAt(frame).grade();
    }

    @Test
    void aShotOverridesTheFilmsGradeWordByWordAndBothAreSaved() {
        Scripts scripts = new Scripts(folder);
        Lut lut = CubeFile.read(scripts.write("looks/warm.cube", CURVES));
        Film film = FilmJson.read(FilmJson.write(scripts.load("""
                film { grade {
                    exposure stops: 0.5; whiteBalance 7000, tint: -5; contrast 1.2; saturation 0.8; vignette 0.3
                    grain 0.2, size: 2; letterbox 2.39; lut 'looks/warm.cube', strength: 0.7
                } }
                """
                + SHOT.formatted("a", "exposure stops: 1")
                + SHOT.formatted(
                        "b", "grade { contrast keys([0.s, 1], [2.s, 2]); grain 0; letterbox false; lut false }"))));

        assertThat(gradeAt(film, 30))
                .isEqualTo(new Grade(
                        1.5,
                        new ColourGrade(
                                new WhiteBalance(7000, -5),
                                new Tone(1.2, 0.8, 0.3),
                                List.of(new LutLayer(lut, 0.7)),
                                FilmGrain.at(1, 0.2, 2),
                                List.of(new Letterbox(2.39, 1))),
                        1));
        assertThat(gradeAt(film, 90).colour())
                .isEqualTo(new ColourGrade(
                        new WhiteBalance(7000, -5), new Tone(1.5, 0.8, 0.3), List.of(), FilmGrain.NONE, List.of()));
    }

    @Test
    void aDissolveCrossFadesTwoTablesAndTheBars() {
        Scripts scripts = new Scripts(folder);
        Lut first = CubeFile.read(scripts.write("a.cube", CURVES));
        Lut second = CubeFile.read(scripts.write("b.cube", CURVES.replace("0.9", "0.8")));
        Film film = scripts.load(SHOT.formatted("a", "grade { lut 'a.cube'; letterbox 2 }")
                + SHOT.formatted("b", "dissolve 1.s; grade { lut 'b.cube' }"));
        ColourGrade early = gradeAt(film, 52).colour();
        double left = early.bars().get(0).strength();

        assertThat(left).isStrictlyBetween(0.5, 1.0);
        assertThat(early.luts()).extracting(LutLayer::lut).containsExactly(first, second);
        assertThat(early.luts().get(0).strength()).isEqualTo(left);
        assertThat(early.luts().get(1).strength()).isCloseTo(1 - left, within(1e-12));
    }

    @Test
    void aNeutralGradeIsNoGradeAndAChangedTableChangesTheState() {
        Scripts scripts = new Scripts(folder);
        String neutral = SHOT.formatted("a", "grade { whiteBalance 6500; contrast 1; grain 0, size: 2 }");
        String withLut = SHOT.formatted("a", "grade { lut 'a.cube' }");
        scripts.write("a.cube", CURVES);
        String before = new WorldSource(scripts.load(withLut)).stateAt(0).hash();
        scripts.write("a.cube", CURVES.replace("0.9", "0.8"));

        assertThat(gradeAt(scripts.load(neutral), 7)).isEqualTo(Grade.NEUTRAL);
        assertThat(new WorldSource(scripts.load(withLut)).stateAt(0).hash()).isNotEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            grade { lut 'gone.cube' }           | There is no LUT at
            grade { lut 'short.cube' }          | In line 2 of the LUT
            grade { whiteBalance 56 }           | from 2500 to 15000 kelvin
            grade { letterbox '2.39:1' }        | ratio of width to height must be a number
            grade { grain 0.1, sise: 2 }        | size
            grade { contrast 1; contrast 2 }    | said twice
            vignette 0.3                        | it belongs in grade { }
            """)
    void anErrorIsRejectedAtItsLine(String body, String message) {
        Scripts scripts = new Scripts(folder);
        scripts.write("short.cube", "LUT_3D_SIZE 2\n0 0 0\n");
        BadInputException refusal = scripts.refusal(Scripts.shot("", body, Scripts.FIXED));

        assertThat(refusal).hasMessageContaining(message);
        assertThat(refusal.line()).hasValue(4);
    }

    @Test
    void theFilmsGradeCannotFollowAShotThatWouldMissIt() {
        assertThat(new Scripts(folder).refusal(SHOT.formatted("a", "") + "film { grade { grain 0.2 } }"))
                .hasMessageContaining("Move film { } above");
    }
}
