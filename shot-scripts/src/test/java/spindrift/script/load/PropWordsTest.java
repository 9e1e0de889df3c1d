package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.gltf.GltfModel;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;

class PropWordsTest {
    private static final String BUOY = "model '" + Scripts.EXAMPLES.resolve("models/buoy.glb") + "'";

    @TempDir
    Path folder;

    private static String script(String body) {
        return Scripts.shot("", body, Scripts.FIXED);
    }

    private ModelInstance instance(String body, long frame) {
        return Scripts.sample(new Scripts(folder).load(script(body)), frame)
                .drawList()
                .itemsOf(ModelInstance.class)
                .get(0);
    }

    @Test
    void aKeyedPropPassesThroughItsKeysFromTheScenesOrigin() {
        ModelInstance instance = instance(
                "location 1000, 0; prop('p') { " + BUOY
                        + "; key 0.s, at: [0, 5, 0], heading: 350; key 2.s, at: [8, 5, 0], heading: 10 }",
                30);

        assertThat(instance.pose().positionM().minus(new Vec3(1004, 5, 0)).length())
                .isLessThan(1e-9);
        assertThat(instance.pose().forward().z()).isCloseTo(-1, within(1e-9));
        assertThat(instance.controls()).containsExactly((double) GltfModel.EVERY_ANIMATION, 1.0);
    }

    @Test
    void aStandingPropRestsOnTheSeabedOrOnTheCookedLand() {
        String prop = "prop('p') { " + BUOY + ", animation: false; stands at: [0, 0] }";
        ModelInstance ashore = instance("island 'i', recipe: 'mesa', radius: 60; " + prop, 0);

        assertThat(instance(prop, 0).pose().positionM().y()).isEqualTo(-32);
        assertThat(List.of(ashore.pose().positionM().y(), ashore.groundWeight()))
                .containsExactly(0.0, 1.0);
        assertThat(ashore.controls()).isEmpty();
    }

    @Test
    void aShipsModelIsFittedToItsLength() {
        // The buoy's fender is 2.44 m across.
        assertThat(instance("ship('s', length: 24.4) { " + BUOY + " }", 0).scale())
                .isCloseTo(10, within(0.01));
    }

    @Test
    void aModelTravelsInTheSavedFilm() {
        Film film = new Scripts(folder)
                .load(script("prop('p') { " + BUOY + ", animation: 'ring'; floats at: [0, -9] }; prop('q') { " + BUOY
                        + "; stands at: [0, 0] }"));

        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "floats at: [0, 0] | has no model",
                "BUOY | has no place",
                "BUOY; floats at: [0, 0]; stands at: [0, 0] | both 'floats' and 'stands'",
                "BUOY, animation: 'rung'; floats at: [0, 0] | It has ring, wave.",
                "BUOY, scale: 0; floats at: [0, 0] | scale must be from",
                "model 'nowhere.glb' | nowhere.glb is not a file"
            })
    void anErrorNamesItsCause(String body, String words) {
        assertThat(new Scripts(folder).refusal(script("prop('p') { " + body.replace("BUOY", BUOY) + " }")))
                .hasMessageContaining(words);
    }
}
