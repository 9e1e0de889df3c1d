package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.boat.Lettering;
import spindrift.actors.ship.ShipEntity;
import spindrift.core.asset.Asset;
import spindrift.engine.draw.LocalLight;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;

/** Checks the built-in steamer's name, colours and lamps. */
class LiveryTest {
    @TempDir
    Path folder;

    private Film load(String scene, String ship) {
        return new Scripts(folder).loadShot(scene + "; ship('s') { " + ship + " }");
    }

    private Asset nameOf(String livery) {
        ShipEntity ship = (ShipEntity)
                WorldScene.allOf(load("", livery)).get(0).entities().get(0);
        return ship.livery().name().orElseThrow();
    }

    @Test
    void theDefaultNameIsWhatTheTypesetterMakesOfIt() {
        assertThat(nameOf("livery name: 'SPINDRIFT'")).isEqualTo(Lettering.defaultImage());
    }

    @Test
    void aNameIsSetInABundledFontThatCoversIt() {
        assertThat(nameOf("livery name: 'Чайка'"))
                .isEqualTo(nameOf("livery name: 'Чайка', font: 'serif'"))
                .isNotEqualTo(nameOf("livery name: 'Чайка', font: 'bold'"));
        assertThat(nameOf("livery name: ' '")).isEqualTo(Lettering.imageOf(0, 0, new byte[0]));
    }

    @Test
    void aLiveryIsSavedAndHashed() {
        Film film = load("", "livery name: 'Albatross', hull: '#20304a'");

        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
        assertThat(Stream.of(film, load("", "livery name: 'Albatross'"), load("", "livery name: 'Tern'"), load("", ""))
                        .map(each -> new WorldSource(each).stateAt(0).hash()))
                .doesNotHaveDuplicates();
    }

    private List<LocalLight> lights(String scene, String ship) {
        return Scripts.sample(load(scene, ship), 0).drawList().itemsOf(LocalLight.class);
    }

    @Test
    void lampsAreLitAtNightOrWhenAskedAndNeverOnAGhost() {
        new Scripts(folder).write("run.csv", "time,throttle,rudder\n0,1,0\n");

        assertThat(lights("time '23:00'", "")).isNotEmpty();
        assertThat(lights("time '12:00'", "lamps true")).isNotEmpty();
        assertThat(lights("time '12:00'", "")).isEmpty();
        assertThat(lights("time '23:00'", "lamps false")).isEmpty();
        assertThat(lights("time '23:00'", "replay 'run.csv', ghost: true")).isEmpty();
    }

    @Test
    void aGhostHasNoneOfItsModelsLights() {
        Scripts scripts = new Scripts(folder);
        scripts.write("run.csv", "time,throttle,rudder\n0,1,0\n");
        scripts.write("lamp.gltf", """
                {"asset": {"version": "2.0"}, "extensionsUsed": ["KHR_lights_punctual"],
                 "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 100}]}},
                 "nodes": [{"extensions": {"KHR_lights_punctual": {"light": 0}}}]}""");
        String ship = "model 'lamp.gltf', scale: 1; replay 'run.csv', ghost: ";

        assertThat(lights("time '23:00'", ship + false)).hasSize(1);
        assertThat(lights("time '23:00'", ship + true)).isEmpty();
    }

    @Test
    void redShowsToPortAndGreenToStarboard() {
        List<LocalLight> eastbound = lights("time '23:00'; weather { wind 0 }", "start heading: 90, speed: 3");

        assertThat(eastbound.stream()
                        .filter(light -> light.power().r() > 10 * light.power().g()))
                .singleElement()
                .matches(red -> red.atM().z() < -2
                        && red.spot().orElseThrow().direction().z() < -0.5);
        assertThat(eastbound.stream()
                        .filter(light -> light.power().g() > 10 * light.power().r()))
                .singleElement()
                .matches(green -> green.atM().z() > 2
                        && green.spot().orElseThrow().direction().z() > 0.5);
    }

    @Test
    void atAnchorARidingLightReplacesTheMastheadAndSideLights() {
        List<LocalLight> anchored = lights("time '23:00'; weather { wind 0 }", "start heading: 0");
        List<LocalLight> stopped = lights("time '23:00'; weather { wind 0 }", "helm 3.s, throttle: 1");
        Predicate<LocalLight> riding = light -> light.atM().z() < -11;
        Predicate<LocalLight> masthead = light -> light.atM().y() > 8;
        Predicate<LocalLight> side = light -> light.spot().isPresent();

        assertThat(anchored).anyMatch(riding).noneMatch(masthead).noneMatch(side);
        assertThat(stopped).noneMatch(riding).anyMatch(masthead).anyMatch(side);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ship('s') { livery name: '海丸' }                       | U+6D77
            ship('s') { livery name: 'x' * 41 }                     | at most 40 characters
            ship('s') { livery font: 'bold' }                       | needs the argument 'name:'
            ship('s') { livery hull: 'navy' }                       | hexadecimal
            ship('s', hull: 'rowboat') { livery name: 'Dab' }       | Only the built-in steamer
            """)
    void aMistakeIsNamed(String body, String message) {
        assertThat(new Scripts(folder).shotRefusal(body)).hasMessageContaining(message);
    }
}
