package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;

/** Checks films against what releases have written. A saved sample never changes: a new format version adds one. */
class ReleasedFilmsTest {
    private static final Path ROOT = Path.of(System.getProperty("spindrift.root"));
    private static final Path STORED = ROOT.resolve("test/src/test/resources/stored");
    private static final Map<Path, WorldSource> LOADED = new HashMap<>();

    private static WorldSource load(Path script) {
        return LOADED.computeIfAbsent(script, file -> new WorldSource(ScriptLoader.load(file, Overrides.NONE)));
    }

    @AfterAll
    static void releaseFilms() {
        LOADED.clear();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/released-states.csv")
    void aFrameKeepsItsReleasedStateHash(String script, long frame, String hash) {
        assertThat(load(ROOT.resolve(script)).stateAt(frame).hash()).isEqualTo(hash);
    }

    @Test
    void everyExampleLoadsAndSurvivesSaving() throws IOException {
        try (Stream<Path> files = Files.list(Scripts.EXAMPLES)) {
            assertThat(files.filter(file -> file.toString().endsWith(".groovy"))
                            .map(file -> load(file).film()))
                    .isNotEmpty()
                    .allSatisfy(film ->
                            assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film));
        }
    }

    /** A renamed or removed key, or a new one with no default, fails to open. The hash pins what each key means. */
    @ParameterizedTest
    @CsvSource({
        "sample.groovy, 6 8, 13f8a0e3e19a35fc",
        "assets/assets.groovy, 6 7 8, cc6890f7c834cda7",
        "words/words.groovy, 6 7 8, 95e4ab219a7cf0e6"
    })
    void aSavedFilmOfEachVersionOpensAsItsScriptsFilm(String script, String versions, String hash) throws IOException {
        Path file = STORED.resolve(script);

        assertThat(versions).endsWith(" " + FilmJson.FORMAT_VERSION);
        for (String version : versions.split(" ", -1)) {
            Film saved = FilmJson.read(Files.readString(file.resolveSibling("film-" + version + ".json")));
            assertThat(saved).isEqualTo(load(file).film());
            assertThat(saved.hash()).startsWith(hash);
        }
    }
}
