package spindrift.games.take;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;

class InputFileTest {
    private static final String HEADER = "{\"formatVersion\":1,\"tickRate\":60}\n";
    private static final InputFile.Recording LAP = new InputFile.Recording(
            60,
            List.of(
                    GameEvent.of(3, GameEvent.EventType.PRESS, "KeyW"),
                    GameEvent.pointer(4, 0.25, 0.5),
                    GameEvent.of(90, GameEvent.EventType.RELEASE, "KeyW")));

    /** Version 1, which every later release must read. */
    private static final String LAP_TEXT = HEADER + """
            {"tick":3,"press":"KeyW"}
            {"tick":4,"pointer":[0.25,0.5]}
            {"tick":90,"release":"KeyW"}
            """;

    @TempDir
    Path folder;

    @Test
    void writesTheDocumentedLines() {
        InputFile.write(folder.resolve("lap.jsonl"), LAP);

        assertThat(folder.resolve("lap.jsonl")).hasContent(LAP_TEXT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void readsAFileAsWindowsSavesIt(String encoding) throws IOException {
        Path file = Files.write(
                folder.resolve("lap.jsonl"), ("\uFEFF" + LAP_TEXT.replace("\n", "\r\n\r\n")).getBytes(encoding));

        assertThat(InputFile.read(file)).isEqualTo(LAP);
    }

    @Test
    void anotherTickRateKeepsTheTimes() {
        assertThat(LAP.eventsAt(240)).extracting(GameEvent::tick).containsExactly(12L, 16L, 360L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"tick\":1.5,\"press\":\"KeyW\"}",
                "{\"tick\":-1,\"press\":\"KeyW\"}",
                "{\"tick\":1,\"call\":\"quit()\"}",
                "{\"tick\":1,\"press\":\"KeyW\",\"hold\":3}",
                "{\"tick\":1,\"pointer\":[1]}",
                "{\"tick\":1,\"pre",
                "{} {}"
            })
    void aWrongLineIsNamed(String line) throws IOException {
        Path file = Files.writeString(folder.resolve("lap.jsonl"), HEADER + line);

        assertThatThrownBy(() -> InputFile.read(file))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        error -> assertThat(error.line()).hasValue(2));
    }
}
