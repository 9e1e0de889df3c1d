package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.film.Film;
import spindrift.world.scene.WorldScene;

/** What the words of all entity types have in common. */
class EntityWordsTest {
    private static final String BUOY = "model '" + Scripts.EXAMPLES.resolve("models/buoy.glb") + "'";

    @TempDir
    Path folder;

    @Test
    void actorsAreShipsThenPropsThenTheRestAsWritten() {
        Film film = new Scripts(folder).load(Scripts.shot("", """
                leviathan 'l'; prop('keyed') { BUOY; key 0.s, at: [0, 5, 0] }; gulls 'g'
                prop('afloat') { BUOY; floats at: [0, 9] }; leviathan 'm'; ship('s') { }
                """.replace("BUOY", BUOY), Scripts.FIXED));

        assertThat(WorldScene.allOf(film).get(0).entityNames()).containsExactly("afloat", "s", "keyed", "l", "g", "m");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ship 'a'                             | Write it like: ship(
            gulls('a') { }                       | Write it like: gulls 'flock'
            gulls 'a', 'b'                       | Write it like: gulls 'flock'
            ship('a') { start 5, speed: 1 }      | Write it like: start at:
            ship('a') { start() }                | Write it like: start at:
            ship('a') { helm 1.s }               | Write it like: helm 0.s
            prop('a', size: 2) { BUOY; floats at: [0, 0] } | Write it like: prop(
            ship('a') { start speed: 1; start speed: 2 }   | 'start' is said twice
            ship('a') { hlem 0.s, rudder: 1 }    | not a word in ship { }. Did you mean 'helm'?
            ship('a') { waypoints through: [] }  | a list of points on the sea
            floats at: [0, 0]                    | it belongs in prop { }
            guls 'a'                             | Did you mean 'gulls'?
            gulls 'a'; leviathan 'a'             | Two actors are named 'a'
            """)
    void aMalformedWordIsRejectedAtItsLine(String body, String message) {
        BadInputException error =
                new Scripts(folder).refusal(Scripts.shot("", body.replace("BUOY", BUOY), Scripts.FIXED));

        assertThat(error).hasMessageContaining(message);
        assertThat(error.line()).hasValue(4);
    }
}
