package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.wildlife.FlockEntity;
import spindrift.actors.wildlife.LeviathanEntity;
import spindrift.actors.wildlife.SchoolEntity;
import spindrift.core.math.Vec2;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.world.scene.WorldScene;

class WildlifeWordsTest {
    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    @Test
    void stagesEachAnimalAndSurvivesSaving() {
        Film film = scripts.load(Scripts.shot("", """
                island 'cove', at: [0, -900], radius: 100
                gulls 'flock', over: 'cove', count: 3, radius: 20, height: 9, roosting: 0.5
                leviathan 'old-one', at: [5, 6], heading: 70, speed: 3, length: 40, turn: -10, breach: 1.s
                fish 'school', at: [7, 8], count: 4, radius: 3, depth: 2, length: 0.2, speed: 1
                """, Scripts.FIXED));

        assertThat(WorldScene.allOf(film).get(0).entities())
                .containsExactly(
                        new FlockEntity("flock", new Vec2(0, -900), 100, 3, 20, 9, 0.5),
                        new LeviathanEntity("old-one", new Vec2(5, 6), 70, 3, 40, -10, 1),
                        new SchoolEntity("school", new Vec2(7, 8), false, 4, 3, 2, 0.2, 1));
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
        assertThat(Scripts.sample(film, 0).drawList().itemsOf(ModelInstance.class))
                .hasSize(8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            island 'cove'; gulls 'a', over: 'cov'           | no island 'cov' yet. Did you mean 'cove'?
            island 'cove'; fish 'a', near: 'cove', at: [1, 2] | 'near:' and 'at:' both give the place
            gulls 'a', count: 0                             | must be from 1 to 500, not 0
            gulls 'a', roosting: 2                          | roosting must be from 0 to 1
            fish 'a', cuont: 3                              | Did you mean 'count'?
            fish 'a', speed: 2.km                           | a speed
            leviathan 'a', length: 2                        | length must be from 10 to 300 m
            leviathan at: [0, 0]                            | Write it like: leviathan 'old-one'
            gulls 'a'; fish 'a'                             | Two actors
            """)
    void refusesBadWordsWithTheCause(String body, String message) {
        assertThat(scripts.refusal(Scripts.shot("", body, Scripts.FIXED))).hasMessageContaining(message);
    }

    @Test
    void theManualsExampleLoads() throws IOException {
        String manual =
                Files.readString(Path.of(System.getProperty("spindrift.root"), "docs", "guides", "wildlife.md"));
        String example =
                manual.substring(manual.indexOf("```groovy") + "```groovy".length(), manual.lastIndexOf("```"));

        assertThat(WorldScene.allOf(scripts.load(example)).get(0).entities()).hasSize(3);
    }
}
