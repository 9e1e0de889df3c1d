package spindrift.film.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.curve.Curve;
import spindrift.core.digest.Default;
import spindrift.core.error.BadInputException;
import spindrift.film.Film;
import spindrift.film.Mastering;
import spindrift.film.Scene;
import spindrift.film.pattern.PatternFilm;

class FilmJsonTest {
    private static final Film FILM = PatternFilm.of("a", 3).build();
    private static final String SAVED = FilmJson.write(FILM);

    @JsonTypeName("lamp")
    private record OldScene(@JsonProperty("name") String name) implements Scene {}

    /** {@link OldScene} in a later release, under another class name and with three more components. */
    @JsonTypeName("lamp")
    private record NewScene(
            @JsonProperty("name") String name,
            @JsonProperty("gain") @Default("GAIN") double gain,
            @JsonProperty("flicker") @Default("STEADY") Curve flicker,
            @JsonProperty("label") @Default("NO_LABEL") Optional<String> label)
            implements Scene {
        static final double GAIN = 1.5;
        static final Curve STEADY = Curve.constant(1);
        static final Optional<String> NO_LABEL = Optional.empty();
    }

    private static JsonMapper mapperOf(Class<? extends Scene> scene) {
        JsonMapper mapper = FilmJson.MAPPER.copy();
        mapper.registerSubtypes(scene);
        return mapper;
    }

    private static Film filmOf(Scene scene) {
        return new Film(
                FILM.size(),
                FILM.goldenSize(),
                FILM.rate(),
                1,
                List.of(),
                List.of(scene),
                FILM.shots(),
                Mastering.NONE);
    }

    @Test
    void aFilmSavedBeforeComponentsWereAddedOpensWithTheirDefaultsAndKeepsItsHash() throws JsonProcessingException {
        Film old = filmOf(new OldScene("a"));
        Film opened =
                mapperOf(NewScene.class).readValue(mapperOf(OldScene.class).writeValueAsString(old), Film.class);

        assertThat(opened.scenes()).containsExactly(new NewScene("a", 1.5, Curve.constant(1), Optional.empty()));
        assertThat(opened.hash()).isEqualTo(old.hash());
    }

    @Test
    void aComponentWithADefaultIsSavedAndHashedOnceItIsSet() throws JsonProcessingException {
        JsonMapper mapper = mapperOf(NewScene.class);
        Film film = filmOf(new NewScene("a", 2, Curve.constant(1), Optional.of("b")));
        String saved = mapper.writeValueAsString(film);

        assertThat(mapper.readValue(saved, Film.class)).isEqualTo(film);
        assertThat(film.hash()).isNotEqualTo(filmOf(new OldScene("a")).hash());
        assertThatThrownBy(() -> mapper.readValue(saved.replace("\"lamp\",\"name\":\"a\"", "\"lamp\""), Film.class))
                .hasMessageContaining("Missing creator property 'name'");
    }

    @Property(seed = "2", tries = 200)
    void aTruncatedFilmIsRejected(@ForAll @IntRange(max = 999) int thousandths) {
        assertThatThrownBy(() -> FilmJson.read(SAVED.substring(0, SAVED.length() * thousandths / 1000)))
                .isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "formatVersion":   | "formatVersion":-  | format version -
            "formatVersion":   | "formatVersion":9  | format version 9
            "seed":1,          | ''                 | damaged
            "seed":1,          | "seed":1,"new":1,  | damaged
            "kind":"pattern"   | "kind":"lake"      | 'lake'
            "name":"a"         | "name":"../a"      | slash
            "value":35.0       | "value":3.0        | from 4 to 2000
            "scene":"a"        | "scene":"lake"     | lacks the scene
            """)
    void anAlteredFilmIsValidatedAsAScriptIs(String from, String to, String explanation) {
        assertThatThrownBy(() -> FilmJson.read(SAVED.replace(from, to)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(explanation);
    }
}
