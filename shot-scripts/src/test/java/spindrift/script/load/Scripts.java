package spindrift.script.load;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import spindrift.core.error.BadInputException;
import spindrift.core.time.FrameRate;
import spindrift.film.Film;
import spindrift.games.session.GameHost;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

/** Writes scripts into a folder and loads them. */
final class Scripts {
    static final Path EXAMPLES = Path.of(System.getProperty("spindrift.root"), "shot-scripts", "shots");
    static final String FIXED = "key 0.s, at: [0, 9, 0]";

    private final Path folder;

    Scripts(Path folder) {
        this.folder = folder;
    }

    /** Returns a script with one four-second shot. {@code top} is on line 1, {@code body} on line 4 and {@code camera} on line 6. */
    static String shot(String top, String body, String camera) {
        return "%s\nshot('a') {\n duration 4.s\n %s\n camera {\n  %s\n }\n}\n".formatted(top, body, camera);
    }

    static SceneSnapshot sample(Film film, long frame) {
        return new WorldSource(film).stateAt(frame).samples().get(0);
    }

    static Overrides parameter(String name, String value) {
        return new Overrides(Optional.empty(), Optional.empty(), Map.of(name, value));
    }

    static Overrides fps(String rate) {
        return new Overrides(Optional.empty(), Optional.of(FrameRate.parse(rate)), Map.of());
    }

    Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Path write(String name, byte[] bytes) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Film load(String text) {
        return load(text, Overrides.NONE);
    }

    Film load(String text, Overrides overrides) {
        return ScriptLoader.load(
                write("shot.groovy", text),
                overrides,
                ScriptLoader.TIME_LIMIT,
                new PrintWriter(Writer.nullWriter()),
                read -> {},
                GameHost.UNCACHED);
    }

    /** Loads a script whose one shot has a body and a fixed camera. */
    Film loadShot(String body) {
        return load(shot("", body, FIXED));
    }

    BadInputException shotRefusal(String body) {
        return refusal(shot("", body, FIXED));
    }

    BadInputException refusal(String text) {
        return refusal(text, Overrides.NONE);
    }

    BadInputException refusal(String text, Overrides overrides) {
        return assertThrows(BadInputException.class, () -> load(text, overrides));
    }
}
