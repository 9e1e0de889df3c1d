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
import spindrift.film.Film;
import spindrift.film.json.SavedVoyage;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;

class SavedVoyageTest {
    private static final Path STORED = Spindrift.ROOT.resolve("test/src/test/resources/stored");
    private static final Path SAMPLE = STORED.resolve("saved-voyage-" + SavedVoyage.FORMAT_VERSION + ".json");
    private static final String SEQUEL = """
            film { seed 3 }
            scene('b', %s) { ship('raider') { fire at: 1.s, target: 'tern' } }
            shot('later', scene: 'b') { duration 2.s; camera { at 0, 9, 50 } }
            """;

    @TempDir
    Path folder;

    private Path script(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path firstScene() throws IOException {
        return Files.copy(STORED.resolve("saved-voyage.groovy"), folder.resolve("first.groovy"));
    }

    private Spindrift.Run inspectWith(String save) throws IOException {
        Files.writeString(folder.resolve("save.json"), save);
        return Spindrift.run("inspect", script("load.groovy", SEQUEL.formatted("load: 'save.json'")), "--frames", 0);
    }

    @Test
    void loadingGivesExactlyWhatAfterGives() throws IOException {
        Spindrift.run("voyage", firstScene(), "--save", folder.resolve("save.json"), "--fps", 24)
                .expect(0);
        Film after = ScriptLoader.load(
                script("after.groovy", "include 'first.groovy'\n" + SEQUEL.formatted("after: 'a'")), Overrides.NONE);
        Film loaded = ScriptLoader.load(script("load.groovy", SEQUEL.formatted("load: 'save.json'")), Overrides.NONE);

        assertThat(loaded.scenes()).containsExactly(after.scenes().get(1));
    }

    /** The sample never changes: a new version adds one. */
    @Test
    void theStoredSampleOpens() throws IOException {
        JsonNode actors = inspectWith(Files.readString(SAMPLE))
                .expect(0)
                .jsonLines()
                .get(0)
                .get("actors");

        assertThat(actors.at("/raider/hull").asDouble()).isBetween(0.5, 0.9);
        assertThat(actors.at("/raider/crew").findValuesAsText("hp")).hasSize(6).anyMatch(hp -> !hp.equals("100"));
        assertThat(actors.at("/tern/contracts/0/title").asText()).isEqualTo("Carry the mail");
        assertThat(actors.at("/tern/claims/0/since").asDouble()).isNegative();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"formatVersion\" : 1 | \"formatVersion\" : 2 | has format version 2, and this build reads 1",
                "spindrift-voyage | other | is not a saved voyage",
                "(?s)\"crew\".* | '' | is cut short",
                "\"seed\" : 3, | \"seed\" : 3 | is not valid JSON, at line",
                "\"hp\" : 100 | \"hp\" : 250 | voyage.carried: A hand's 'hp' must be from 0 to 100, not 250",
                "\"hp\" : 100 | \"hp\" : 99 | has been edited since it was saved",
                "\"hp\" : 100 | \"hp\" : \"well\" | ].hp: the value is not one",
                "\"hp\" : 100, | '' | ].hp: the key is missing",
                "\"hp\" : 100 | \"hp\" : 100, \"luck\" : 1 | ].luck: this build has no such key"
            })
    void aDamagedFileIsRefusedWithTheCause(String pattern, String replacement, String message) throws IOException {
        assertThat(inspectWith(Files.readString(SAMPLE).replaceFirst(pattern, replacement))
                        .expect(2)
                        .err())
                .contains("load.groovy:2", message);
    }

    @Test
    void aFileFromAnotherWorldIsRefused() throws IOException {
        Files.copy(SAMPLE, folder.resolve("save.json"));
        Path script =
                script("load.groovy", SEQUEL.formatted("load: 'save.json'").replace("seed 3", "seed 4"));

        assertThat(Spindrift.run("inspect", script).expect(2).err()).contains("film { seed 3 }");
    }

    @Test
    void savingReplacesOnlyASaveThatTheScriptDoesNotLoad() throws IOException {
        Path first = firstScene();
        Path other = Files.writeString(folder.resolve("package.json"), "{\"name\": \"mine\"}");
        Path save = Files.copy(SAMPLE, folder.resolve("save.json"));

        assertThat(Spindrift.run("voyage", first, "--save", other).expect(2).err())
                .contains("is not a saved voyage");
        assertThat(other).hasContent("{\"name\": \"mine\"}");
        assertThat(Spindrift.run("voyage", first, "--save", save, "--for", "1s", "--json")
                        .expect(0)
                        .json()
                        .get("tick")
                        .asInt())
                .isEqualTo(60);
        assertThat(Spindrift.run("voyage", script("load.groovy", SEQUEL.formatted("load: 'save.json'")), "--save", save)
                        .expect(2)
                        .err())
                .contains("this command reads it");
    }
}
