package spindrift.world.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;

class FilmTest {
    private static final String SAVED =
            FilmJson.write(Films.film(1, Films.scene(Films.NOON, WeatherSpec.FAIR), Films.shot("a", 0, 3)));

    @Property(seed = "1", tries = 200)
    void aSavedFilmComesBackWithTheSameBits(@ForAll long seed, @ForAll long flicks, @ForAll long bits) {
        WeatherSpec weather = Films.windy(Curve.constant(40 * Hash.unit(bits)), Curve.constant(-Hash.unit(seed)));
        HeldStrike latch = new HeldStrike(new Time(flicks), Time.ZERO, new Vec2(1e-300, -0.0));
        Film film = Films.film(seed, Films.scene(new Time(flicks), weather, latch), Films.shot("île \"1\"", 0.1, 3));
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @Property(seed = "2", tries = 200)
    void aTruncatedFilmIsRefused(@ForAll @IntRange(max = 999) int thousandths) {
        assertThatThrownBy(() -> FilmJson.read(SAVED.substring(0, SAVED.length() * thousandths / 1000)))
                .isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "formatVersion":   | "formatVersion":-  | format version -
            "seed":1,          | ''                 | damaged
            "name":"a"         | "name":"../a"      | slash
            "value":35.0       | "value":3.0        | from 4 to 2000
            "fog":null         | "fog":{"keys":[{"timeS":0,"value":2,"easing":"SMOOTH"}]} | from 0 to 1
            "scene":"sea"      | "scene":"lake"     | lacks the scene
            """)
    void anAlteredFilmIsCheckedAsAScriptIs(String from, String to, String explanation) {
        assertThatThrownBy(() -> FilmJson.read(SAVED.replace(from, to)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(explanation);
    }

    @Property(seed = "3", tries = 3000)
    void aNameIsRefusedOrStaysInItsFolder(
            @ForAll @AlphaChars @Chars({'.', '/', '\\', ' ', '\0', '\n', '~'}) @StringLength(max = 4) String name) {
        Path folder = Path.of("/out");
        try {
            Names.check("A name", name);
        } catch (BadInputException refusal) {
            assertThat(name).doesNotMatch("[A-Za-z]+");
            return;
        }
        assertThat(folder.resolve(name).normalize().getParent()).isEqualTo(folder);
    }
}
