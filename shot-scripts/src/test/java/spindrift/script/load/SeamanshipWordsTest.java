package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.world.source.WorldSource;

class SeamanshipWordsTest {
    private static final String BREEZE = "weather { wind 10, from: 90 }; ";

    @TempDir
    Path folder;

    private static PlanarMotion motion(Film film, int frame, int id, double sceneS) {
        return new WorldSource(film).actorsAt(frame).ships().get(id).history().motionNear(sceneS);
    }

    @Test
    void theWordsPlaceAndSteerShipsAndSurviveSaving() {
        Film film = new Scripts(folder).loadShot(BREEZE + """
                ship('moored') { anchor at: [0, -300] }
                ship('flag', hull: 'brig') {
                    start at: [0, 0], heading: 200, speed: 4
                    route to: [-100, 300], throttle: 0.7
                    anchor at: [-300, 300]
                }
                ship('second', hull: 'brig') { station on: 'flag', offset: [40, 0] }
                ship('third', hull: 'brig') { start at: [900, 0], heading: 200, speed: 2; helm 1.s, rudder: 0 }
                """);

        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
        assertThat(motion(film, 0, 0, 0).headingDeg()).isCloseTo(90, within(0.01));
        assertThat(motion(film, 0, 1, 0).sails().set()).isEqualTo(0.7);
        assertThat(motion(film, 0, 2, 0).atM().distanceTo(Vec2.ofBearing(290).times(40)))
                .isLessThan(1e-9);
        assertThat(motion(film, 0, 3, 30).speedMps()).isCloseTo(2, within(0.01));
        assertThat(motion(film, 0, 1, 300).pilot().anchored()).isTrue();
        assertThat(motion(film, 0, 1, 300).atM().distanceTo(new Vec2(-300, 300)))
                .isLessThan(45);
    }

    @Test
    void aShipAtAnchorIsStillAtAnchorInTheNextScene() {
        Film film = new Scripts(folder).load("""
                scene('a') { weather { wind 10, from: 90 }; ship('moored') { anchor at: [0, -300] } }
                scene('b', after: 'a') { weather { wind 10, from: 180 } }
                shot('one', scene: 'a') { duration 1.s; camera { at 0, 9, 0 } }
                shot('two', scene: 'b') { duration 1.s; camera { at 0, 9, 0 } }
                """);

        assertThat(motion(film, 40, 0, 0).headingDeg()).isCloseTo(90, within(0.1));
        assertThat(motion(film, 40, 0, 200).atM().distanceTo(new Vec2(0, -334))).isLessThan(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "start speed: 1| station on: 'flg'| no such ship. Did you mean 'flag'?",
                "start speed: 1| station on: 'tern'| 'tern' follows 'tern'",
                "start speed: 1| station on: 'escort'| 'tern' follows 'escort' follows 'tern'",
                "start speed: 1| station on: 'flag', offset: [0, 12]| would lie inside 'flag'",
                "start speed: 1| station on: 'flag', offset: [0, 9000]| 5000",
                "start speed: 1| route to: [900000, 0]| the limit is 20 km",
                "start speed: 1| route to: [0, -500]| on land",
                "start speed: 1| anchor at: [0, -500]| on land",
                "start speed: 1| route to: [90, 0], throttle: 0| above 0",
                "helm 0.s, throttle: 1| anchor at: [0, 0]| both by 'anchor' and by 'helm'",
                "anchor at: [0, 0]| station on: 'flag'| both by 'anchor' and by 'station'",
                "route to: [90, 0]| station on: 'flag'| both by 'route' and by 'station'"
            })
    void badOrdersAreRefusedAtTheirLine(String first, String second, String message) {
        String island = message.equals("on land") ? "island 'rock', recipe: 'mesa', at: [0, -500], radius: 100; " : "";
        BadInputException error = new Scripts(folder)
                .refusal(Scripts.shot(
                        "",
                        island + "ship('tern') {\n" + first + "\n" + second + "\n}\nship('flag') { start at: [90, 0] }"
                                + "\nship('escort') { station on: 'tern' }",
                        "follow 'escort', offset: [9, 9, 9]"));

        assertThat(error).hasMessageContaining(message);
        assertThat(error.line()).hasValue(6);
    }
}
