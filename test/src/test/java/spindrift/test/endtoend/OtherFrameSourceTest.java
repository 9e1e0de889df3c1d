package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.PngReader;

/** Uses the test pattern, a frame source with no OpenGL that no main source names, from a script and the command line. */
class OtherFrameSourceTest {
    private static final String SCRIPT = """
            film { size 64, 36; goldenSize 64, 36 }
            pattern 'bars', color: param('color', 0x808080)
            shot('pan', scene: 'bars') {
                duration 3.frames
                camera { key 0.s, at: [0, 2, 0], yaw: 0; key 1.s, at: [9, 2, 0], yaw: 40; shake 1 }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void rendersAndResumes() {
        Path script = Fixtures.script(folder, SCRIPT);
        Path output = folder.resolve("f.#.png");

        Spindrift.run("render", script, "--frames", "0-1", "-o", output).expect(0);
        JsonNode resumed = Spindrift.run("render", script, "-o", output, "--json")
                .expect(0)
                .json();

        assertThat(resumed.get("rendered").asInt()).isEqualTo(1);
        assertThat(PngReader.read(folder.resolve("f.2.png")).size()).isEqualTo(new FrameSize(64, 36));
    }

    @Test
    void isCheckedAgainstItsBaseline() throws IOException {
        Path script = Fixtures.script(folder, SCRIPT);
        Path report = folder.resolve("report");

        Spindrift.run("check", script, "--report", report).expect(1);
        Spindrift.run("approve", "--report", report).expect(0);
        Spindrift.run("check", script, "--report", report, "--exact").expect(0);
        Files.writeString(script, SCRIPT.replace("0x808080", "0x204080"));
        Spindrift.run("check", script, "--report", report).expect(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            pattern 'bars'                  | patern 'bars'                 | film.groovy:2 | Did you mean 'pattern'
            , color: param                  | , colr: param                 | film.groovy:2 | color
            pattern 'bars',                 | pattern 'bars', 2,            | film.groovy:2 | pattern 'bars', color: 0x808080
            shake 1                         | clamp clearance: 2            | film.groovy:  | only in the built-in world
            duration                        | pattern 'a'; duration         | film.groovy:4 | at the top of a script
            """)
    void aMistakeIsReportedAtItsLine(String right, String wrong, String place, String message) {
        Path script = Fixtures.script(folder, SCRIPT.replace(right, wrong));

        assertThat(Spindrift.run("render", script, "-o", folder.resolve("f.#.png"))
                        .expect(2)
                        .err())
                .contains(place, message);
    }

    @Test
    void aCommandForTheWorldAloneSaysSo() {
        assertThat(Spindrift.run("lint", Fixtures.script(folder, SCRIPT))
                        .expect(2)
                        .err())
                .contains("built-in world");
    }
}
