package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoutingCommandsTest {
    @TempDir
    Path folder;

    @Test
    void initWritesAScriptThatLoadsAndNeverOverwrites() throws IOException {
        Path script = folder.resolve("new/film.groovy");
        assertThat(Spindrift.run("init", script, "--json")
                        .expect(0)
                        .json()
                        .get("script")
                        .asText())
                .isEqualTo(script.toString());
        assertThat(Spindrift.run("inspect", script, "--summary").expect(0).jsonLines())
                .hasSize(2);

        Files.writeString(script, "// mine");
        assertThat(Spindrift.run("init", script).expect(2).err()).contains("never overwrites");
        assertThat(script).hasContent("// mine");
        Path link = Files.createSymbolicLink(folder.resolve("link.groovy"), folder.resolve("absent"));
        Spindrift.run("init", link).expect(2);
        assertThat(folder.resolve("absent")).doesNotExist();
    }

    @Test
    void scoutsFlagsOverrideItsSentenceAndNoMatchIsAnAnswer() {
        String sentence = "an atoll within 40 km with a storm behind it near sunset";
        JsonNode none = Spindrift.run("scout", sentence, "-o", folder, "--json")
                .expect(0)
                .json();
        assertThat(none.get("results")).isEmpty();
        assertThat(none.get("loosen").toString()).contains("--within 43km");

        JsonNode found = Spindrift.run(
                        "scout", sentence, "--within", "43km", "--count", 1, "--no-thumbnails", "-o", folder, "--json")
                .expect(0)
                .json();
        assertThat(found.at("/results/0/name").asText()).isEqualTo("Varingworth");
        assertThat(Path.of(found.at("/results/0/script").asText())).exists();
        assertThat(Spindrift.run("scout", "--sky", "strom").expect(2).err()).contains("Did you mean 'storm'?");
    }

    @Test
    void anAtlasReplacesOnlyAnAtlas() throws IOException {
        Path tiles = Files.createDirectories(folder.resolve("tiles"));
        Path stale = Files.createFile(tiles.resolve("1m_0_-3.png"));
        Path own = Files.createFile(tiles.resolve("notes.png"));
        Files.writeString(folder.resolve("index.html"), "mine");
        assertThat(Spindrift.run("atlas", "-o", folder).expect(2).err()).contains("another folder");

        Files.delete(folder.resolve("index.html"));
        JsonNode result = Spindrift.run("atlas", "--near", "-2km,1km", "--radius", "5km", "-o", folder, "--json")
                .expect(0)
                .json();
        assertThat(result.get("islands").asInt()).isZero();
        assertThat(Path.of(result.get("page").asText())).content().contains("\"centre\":[-2000.0,1000.0]");
        assertThat(stale).doesNotExist();
        assertThat(own).exists();
        assertThat(Spindrift.run("atlas", "--radius", "50", "-o", folder)
                        .expect(2)
                        .err())
                .contains("--radius 50km");
    }
}
