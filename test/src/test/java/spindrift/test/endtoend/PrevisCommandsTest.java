package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Frame;
import spindrift.encoder.image.PngReader;

/** Storyboard, preview and lint, with the real renderer. */
@Timeout(300)
class PrevisCommandsTest {
    private static final String DIVE = """
            shot('above') { duration 1.s; camera { at 0, 90, 0 } }
            shot('below') {
                duration 10.frames
                weather { wind 0 }
                if (param('meant', false)) allow 'water'
                camera { at 0, -2, 0 }
            }
            """;

    private static Frame lastFrame;

    @TempDir
    Path folder;

    /** Returns the last frame of {@link Fixtures#TWO_SHOTS}, as {@code still} renders it. */
    private Frame lastFrame(Path script) {
        if (lastFrame == null) {
            Path image = folder.resolve("still.png");
            Spindrift.run("still", script, "--frame", 4, "-o", image).expect(0);
            lastFrame = PngReader.read(image);
        }
        return lastFrame;
    }

    @Test
    void lintFailsWithItsFindingsAndPassesWhatAShotAllows() {
        Path script = Fixtures.script(folder, DIVE);
        JsonNode finding =
                Spindrift.run("lint", script, "--json").expect(1).json().at("/findings/0");
        assertThat(finding.toString()).contains("\"kind\":\"water\",\"shot\":\"below\",\"first\":30,\"last\":39");
        assertThat(finding.get("clearance").asDouble()).isCloseTo(-2, within(0.05));
        assertThat(Spindrift.run("lint", script, "--shot", "below").expect(1).out())
                .startsWith("Frames 0-9, 0.00 s into 'below': The camera is under water");
        assertThat(Spindrift.run("lint", script, "-p", "meant=true").expect(0).out())
                .isEqualTo("No findings in 40 frames.\n");
    }

    @Test
    @Tag("gl")
    void aStoryboardHoldsEachShotsPictures() {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
        Spindrift.run("storyboard", script, "-o", folder.resolve("board.jpg")).expect(2);
        JsonNode result = Spindrift.run(
                        "storyboard",
                        script,
                        "-o",
                        folder.resolve("new/{script}.png"),
                        "--cache",
                        Spindrift.CACHE,
                        "--json")
                .expect(0)
                .json();
        assertThat(result.findValues("frame")).map(JsonNode::asInt).containsExactly(0, 1, 2, 3, 4);

        // In a calm there is no foam to leave out, so a panel is the frame itself.
        byte[] sheet = PngReader.read(folder.resolve("new/film.png")).rgb();
        byte[] row = Arrays.copyOf(lastFrame(script).rgb(), 64 * Frame.CHANNELS);
        assertThat(new String(sheet, StandardCharsets.ISO_8859_1)
                        .contains(new String(row, StandardCharsets.ISO_8859_1)))
                .isTrue();
    }

    @Test
    @Tag("gl")
    @Tag("process")
    void thePreviewServesTheFrameThatStillGivesAndStopsAtCtrlC() throws Exception {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
        Spindrift.run("preview", folder.resolve("missing.groovy")).expect(2);
        List<String> withSignals = List.of("env", "--default-signal=INT");
        try (Spindrift.Child child =
                Spindrift.start(folder, withSignals, "preview", script, "--cache", Spindrift.CACHE, "--json")) {
            while (!Files.readString(child.out()).endsWith("\n")) {
                assertThat(child.process().isAlive())
                        .as(Files.readString(child.err()))
                        .isTrue();
                Thread.sleep(20);
            }
            String url =
                    new ObjectMapper().readTree(child.out().toFile()).get("url").asText();
            assertThat(url).startsWith("http://127.0.0.1:");
            fetch(url + "film?after=0");
            fetch(url + "draft?edition=1&frame=1");
            assertThat(fetch(url + "true?edition=1&frame=4"))
                    .isEqualTo(lastFrame(script).rgb());

            new ProcessBuilder("sh", "-c", "kill -INT " + child.process().pid())
                    .start()
                    .waitFor();
            Spindrift.Run run = child.finish().expect(130);
            assertThat(run.json().has("error")).isFalse();
            assertThat(run.err()).endsWith("The preview has stopped.\n");
        }
    }

    private static byte[] fetch(String url) throws IOException {
        try (InputStream in = URI.create(url).toURL().openStream()) {
            return in.readAllBytes();
        }
    }
}
