package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.film.timeline.Timeline;
import spindrift.games.take.GameEvent;
import spindrift.games.take.GameFile;
import spindrift.games.take.Take;
import spindrift.script.words.Overrides;

/** Tests the words of games as far as that needs no engine. */
class GameWordsTest {
    private static final String GAME = "game('g') { web 'game/' }\n";

    @TempDir
    Path folder;

    private Scripts scripts;

    @BeforeEach
    void writeGames() {
        scripts = new Scripts(folder);
        scripts.write("game/index.html", "<canvas></canvas>");
        scripts.write("old/project.godot", "config_version=4\n");
    }

    private Map<String, Take> takes(String script) {
        return ScriptLoader.takes(
                        scripts.write("shot.groovy", script), Overrides.NONE, file -> {}, folder.resolve("cache"))
                .byName();
    }

    @Test
    void timesBecomeTicksAtTheScenesRateWhereverThatIsSet() {
        Take take = takes(
                        GAME
                                + "scene('s', game: 'g') { call 'storm()', at: 2.s; press 'Space', at: 1.s, hold: 0.5.s; press 'Space', at: 0.5.s, hold: 0.5.s; tickRate 100 }")
                .get("s");

        assertThat(take.events())
                .containsExactly(
                        GameEvent.of(50, GameEvent.EventType.PRESS, "Space"),
                        GameEvent.of(150, GameEvent.EventType.RELEASE, "Space"),
                        GameEvent.of(200, GameEvent.EventType.CALL, "storm()"));
    }

    @Test
    void aScriptOfTheWorldMayStillUseTheNewWordsAsItsOwnNames() {
        String top = "def game = 2; def down = { n -> n == 0 ? 9 : call(n - 1) }";

        Film film = scripts.load(Scripts.shot(top, "track = down(game); hide = 1", "at 0, track, hide"));

        assertThat(new Timeline(film).cameraAt(0).position()).isEqualTo(new Vec3(0, 9, 1));
    }

    @Test
    void aGamesFilesLeaveOutWhatIsHiddenOrUnused() throws IOException {
        Stream.of(".env", ".git/config", "node_modules/a/a.js", "data/.gdignore", "data/level 1.json")
                .forEach(path -> scripts.write("game/" + path, ""));
        Files.createSymbolicLink(folder.resolve("game/data/loop"), folder.resolve("game"));

        assertThat(takes(GAME).get("g").game().files())
                .extracting(GameFile::path)
                .containsExactly("data/.gdignore", "data/level 1.json", "index.html");
    }

    @Test
    void aGameThatIsTooLargeIsRefusedBeforeItIsRead() throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("game/huge.bin").toFile(), "rw")) {
            sparse.setLength(3L << 30);
        }

        assertThat(scripts.refusal(GAME)).hasMessageContaining("over 1 GB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            game('h') { }                                                   | does not say where it is
            game('h') { web 'nowhere/' }                                    | Name a folder with an index.html
            game('h') { web 'game/', root: 'old/' }                         | must be a folder that has the page
            game('h') { godot 'game/' }                                     | project.godot
            game('h') { godot 'old/' }                                      | from Godot 3
            game('h') { web 'game/'; command './a' }                        | only one of
            game('h') { command './a'; packages 'node_modules' }            | 'packages' works only in a web game
            game('h') { web 'game/'; map 'three', to: 'game' }              | starts with https://
            game('g') { web 'game/' }                                       | Two games are named 'g'
            scene('s', game: 'gg') { }                                      | Did you mean 'g'?
            scene('s', game: 'g') { press 'w', at: 0.s }                    | Did you mean 'KeyW'?
            scene('s', game: 'g') { press 'KeyW', at: -1.s }                | A time in a game must be from 0
            scene('s', game: 'g') { call 'go()' }                           | call 'spawnStorm()', at: 2.s
            scene('s', game: 'g') { track 'a', 'A'; track 'a', 'B' }        | Two actors are named 'a'
            scene('s', game: 'g') { weather { wind 3 } }                    | 'weather' works only in the built-in world
            scene('s', game: 'g') { hide "${sunBearing()}" }                | cannot apply to a game
            scene('s') { press 'KeyW', at: 0.s }                            | it belongs in a game's scene
            shot('a', game: 'g') { ship('tern') { } }                       | 'ship' works only in the built-in world
            shot('a', game: 'g') { speed sky: 60 }                          | 'speed sky:' works only in the built-in world
            shot('a', game: 'g', scene: 's') { }                            | not both
            shot('a', game: 'g') { duration 1.s; speed 0.125 }              | Add to the scene: tickRate 240
            shot('a', game: 'g') { duration 1.s; speed keys([0.s, 1], [1.s, 0.25]) } | tickRate 120
            scene('s', game: 'g') { }; shot('a', scene: 's') { hide 'HUD' } | Move that into the scene
            """)
    void aMistakeIsReportedAtItsLine(String line, String message) {
        BadInputException error = scripts.refusal(GAME + line);

        assertThat(error).hasMessageContaining(message);
        assertThat(error.line()).hasValue(2);
    }
}
