package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.text.BundledFont;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.film.timeline.Overlays;
import spindrift.film.title.TitleGraphic;
import spindrift.film.title.Typeface;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;

class TitleWordsTest {
    @TempDir
    Path folder;

    private Scripts scripts;
    private byte[] font;

    @BeforeEach
    void writeFiles() throws IOException {
        scripts = new Scripts(folder);
        try (InputStream in = BundledFont.class.getResourceAsStream("/spindrift/titles/fonts/Cinzel-SemiBold.ttf")) {
            font = in.readAllBytes();
        }
        scripts.write("own.ttf", font);
        scripts.write("junk.png", new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0});
    }

    private static String shot(String name, String body) {
        return "shot('%s') { duration 4.s; weather { wind 1 }; camera { %s }\n%s }\n"
                .formatted(name, Scripts.FIXED, body);
    }

    private static List<Double> opacities(WorldSource source, long frame) {
        return source.stateAt(frame).overlays().layers().stream()
                .map(Overlays.OverlayLayer::opacity)
                .toList();
    }

    private static List<TitleGraphic.Text> texts(Film film, long frame) {
        return new WorldSource(film)
                .stateAt(frame).overlays().layers().stream()
                        .map(layer -> (TitleGraphic.Text) layer.card().graphic())
                        .toList();
    }

    @Test
    void aTitleChangesOnlyTheFramesThatShowItAndFadesWithinThem() {
        WorldSource plain = new WorldSource(scripts.load(shot("a", "")));
        WorldSource titled =
                new WorldSource(scripts.load(shot("a", "title 'Sea', at: 1.s, hold: 2.s, fadeIn: 0, fadeOut: 1.s")));

        assertThat(LongStream.of(0, 29, 30, 60, 89, 90, 119)
                        .filter(frame -> !titled.stateAt(frame)
                                .hash()
                                .equals(plain.stateAt(frame).hash())))
                .containsExactly(30L, 60L, 89L);
        assertThat(opacities(titled, 30)).containsExactly(1.0);
        assertThat(opacities(titled, 60)).containsExactly(1.0);
        assertThat(opacities(titled, 75)).containsExactly(0.5);
    }

    @Test
    void aHoldRunsOverACutAndATitleWithNoneDissolvesWithItsShot() {
        WorldSource source = new WorldSource(scripts.load(shot("a", "title 'Held', at: 3.s, hold: 2.s; title 'First'")
                + shot("b", "dissolve 11.frames; title 'Second'")));
        List<Double> mixed = opacities(source, 119);

        assertThat(opacities(source, 0)).containsExactly(1.0);
        assertThat(mixed).hasSize(3).startsWith(1.0);
        assertThat(mixed.get(1)).isBetween(0.5, 0.7).isCloseTo(1 - mixed.get(2), within(1e-12));
        assertThat(texts(source.film(), 149))
                .extracting(TitleGraphic.Text::text)
                .containsExactly("Held", "Second");
        assertThat(texts(source.film(), 150))
                .extracting(TitleGraphic.Text::text)
                .containsExactly("Second");
    }

    @Test
    void aFontIsSavedOnceAndCountsByItsContentAndNotItsName() {
        String body = shot("a", "title 'One'; title 'Two', position: 'top'");
        Film film = scripts.load("film { font 'own.ttf' }\n" + body);
        String state = new WorldSource(film).stateAt(0).hash();
        scripts.write("moved/other.ttf", font);
        scripts.write("own.ttf", Arrays.copyOf(font, font.length + 4));

        assertThat(FilmJson.write(film).length()).isBetween(font.length, 2 * font.length);
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
        assertThat(new WorldSource(scripts.load("film { font 'moved/other.ttf' }\n" + body))
                        .stateAt(0)
                        .hash())
                .isEqualTo(state);
        assertThat(new WorldSource(scripts.load("film { font 'own.ttf' }\n" + body))
                        .stateAt(0)
                        .hash())
                .isNotEqualTo(state);
    }

    @Test
    void aTitleWithNoFontTakesTheFirstThatCoversIt() {
        Film film = scripts.load(shot("a", "title 'Été'; title 'Море'; title 'ים'"));

        assertThat(texts(film, 0))
                .extracting(text -> ((Typeface.Bundled) text.typeface()).font())
                .containsExactly(BundledFont.DISPLAY, BundledFont.SERIF, BundledFont.SANS);
    }

    @Test
    void theBurnInNamesShotFrameAndTimecodeAndLeavesHandlesOutOfItsCount() {
        String script =
                "film { fps 29.97; burnIn true }\n" + shot("a", "").replace("4.s", "1790.frames") + shot("海", "");
        Overrides handles = new Overrides(Optional.empty(), Optional.empty(), Map.of(), Optional.of(5L));

        assertThat(texts(scripts.load(script), 1800))
                .extracting(TitleGraphic.Text::text)
                .containsExactly("海 · 10", "frame 1800", "00:01:00;02");
        assertThat(texts(scripts.load(script, handles), 1800))
                .extracting(TitleGraphic.Text::text)
                .containsExactly("海 · -5", "frame 1785", "00:00:59;15");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            film { font 'gone.ttf' }              |                                       | 1 | gone.ttf is not a file
            film { font 'junk.png' }              |                                       | 1 | is not a font
            film { music 'gone.wav' }             |                                       | 1 | gone.wav is not a file
            film { music 'own.ttf', at: 4.s }     |                                       | 1 | after the film's end
            film { music 'own.ttf', gain: 50 }    |                                       | 1 | from -96 to 24 dB
            film { font 'own.ttf' }               | title 'Я海'                           | 4 | 'own.ttf' has no '海' (U+6D77).
                                                  | title 'a海'                           | 4 | '海' (U+6D77)
                                                  | title 'a', font: 'snas'               | 4 | Did you mean 'sans'
                                                  | title ' '                             | 4 | from 1 to 2000 characters
                                                  | title 'a', at: 4.s                    | 4 | after its shot's end
                                                  | title 'a', hold: 1.s, fade: 0.6.s     | 4 | The fades take longer
                                                  | title 'a', size: 48                   | 4 | share of the picture
                                                  | title 'a', colour: 'red'              | 4 | hexadecimal
                                                  | title 'a', position: 'center'         | 4 | Did you mean 'centre'
                                                  | logo 'own.ttf'                        | 4 | is not a PNG
                                                  | logo 'junk.png'                       | 4 | junk.png is damaged
            """)
    void anErrorIsRejectedAtItsLine(String top, String body, int line, String message) {
        BadInputException refusal =
                scripts.refusal(Scripts.shot(Objects.toString(top, ""), Objects.toString(body, ""), Scripts.FIXED));

        assertThat(refusal).hasMessageContaining(message);
        assertThat(refusal.line()).hasValue(line);
    }
}
