package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.math.Vec2;
import spindrift.farm.testing.OutputFiles;
import spindrift.film.source.Selection;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.source.IslandPrebaker;
import spindrift.world.source.WorldSource;

class CookCommandTest {
    private static final String ISLET = """
            scene('islet') { weather { wind 1; clouds 0 }; island 'rock', biome: 'arid', seed: 7, at: [10, -300], radius: 60 }
            shot('near', scene: 'islet') { duration 2.frames; camera { at 0, 20, 0 } }
            shot('again', scene: 'islet') { duration 1.frames; camera { at 0, 30, 0 } }
            shot('open') { duration 1.frames; camera { at 0, 9, 0 } }
            """;

    @TempDir
    Path folder;

    private Spindrift.Run cook(Object... more) {
        Stream<Object> words =
                Stream.of("cook", Fixtures.script(folder, ISLET), "--json", "--cache", folder.resolve("cache"));
        return Spindrift.run(Stream.concat(words, Stream.of(more)).toArray());
    }

    @Test
    void anIslandIsCookedOnceWithProgressAndAgainIfItIsDamaged() throws IOException {
        Spindrift.Run first = cook().expect(0);
        assertThat(first.err()).contains("Cooking plain island 7 0%", "Cooking plain island 7 100%");
        assertThat(first.json().get("cooked").asInt()).isEqualTo(1);
        assertThat(first.json().get("islands")).hasSize(1);
        assertThat(first.json().at("/islands/0/name").asText()).isEqualTo("rock");

        Spindrift.Run second = cook().expect(0);
        assertThat(second.err()).isEmpty();
        assertThat(second.json().get("reused").asInt()).isEqualTo(1);

        Path entry = folder.resolve("cache")
                .resolve(OutputFiles.in(folder.resolve("cache")).get(0));
        byte[] whole = Files.readAllBytes(entry);
        Files.write(entry, Arrays.copyOf(whole, whole.length / 2));
        assertThat(cook().expect(0).json().get("cooked").asInt()).isEqualTo(1);
        assertThat(Files.readAllBytes(entry)).isEqualTo(whole);
    }

    @Test
    void aShotWithNoIslandCooksNothing() {
        assertThat(cook("--shot", "open").expect(0).json().get("islands")).isEmpty();
    }

    @Test
    void aCacheThatCannotBeWrittenIsRefusedBeforeAnyCooking() throws IOException {
        Files.writeString(folder.resolve("cache"), "a file");
        assertThat(cook().expect(2).err()).contains("--cache").doesNotContain("Cooking");
    }

    @Test
    void aNaturalIslandIsCookedOnlyWhereACameraComesNear() {
        Island natural =
                new Archipelago(1).within(Vec2.ZERO, 150_000).findFirst().orElseThrow();
        Path script = Fixtures.script(
                folder, """
                scene('there') { location([%s, %s]) }
                shot('low', scene: 'there') { duration 1.frames; camera { at 0, 500, 0 } }
                shot('high', scene: 'there') { duration 1.frames; camera { at 0, 9.km, 0 } }
                """.formatted(natural.centreM().x(), natural.centreM().z()));
        WorldSource source = new WorldSource(ScriptLoader.load(script, Overrides.NONE));

        assertThat(IslandPrebaker.islandsOf(
                        source, Selection.wholeShot(source, "low").frames()))
                .contains(new IslandPrebaker.NeededIsland(Optional.empty(), natural.spec()));
        assertThat(IslandPrebaker.islandsOf(
                        source, Selection.wholeShot(source, "high").frames()))
                .isEmpty();
        assertThat(Spindrift.run("inspect", script)
                        .expect(0)
                        .jsonLines()
                        .get(0)
                        .get("islands")
                        .findValuesAsText("name"))
                .contains(new Archipelago(1).nameOf(natural))
                .doesNotContain("null");
    }

    @Test
    void inspectListsIslands() {
        List<JsonNode> frames = Spindrift.run("inspect", Fixtures.script(folder, ISLET))
                .expect(0)
                .jsonLines();
        assertThat(frames.get(0).get("islands").get(0).toString())
                .isEqualTo(
                        "{\"name\":\"rock\",\"recipe\":\"plain\",\"biome\":\"arid\",\"seed\":7,\"radius\":60.0,\"age\":0.5,\"at\":[10.0,-300.0]}");
        assertThat(frames.get(3).get("islands").toString()).doesNotContain("rock");
    }
}
