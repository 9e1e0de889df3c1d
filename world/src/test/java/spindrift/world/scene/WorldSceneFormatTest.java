package spindrift.world.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;

class WorldSceneFormatTest {
    @Property(seed = "1", tries = 200)
    void aSavedFilmComesBackWithTheSameBits(@ForAll long seed, @ForAll long flicks, @ForAll long bits) {
        WeatherSpec weather = Films.windy(Curve.constant(40 * Hash.unit(bits)), Curve.constant(-Hash.unit(seed)));
        HeldStrike latch = new HeldStrike(new Time(flicks), Time.ZERO, new Vec2(1e-300, -0.0));
        Film film = Films.film(seed, Films.scene(new Time(flicks), weather, latch), Films.shot("île \"1\"", 0.1, 3));

        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @Test
    void anAlteredSceneIsValidatedAsAScriptIs() {
        String saved = FilmJson.write(Films.film(1, Films.scene(Films.NOON, WeatherSpec.FAIR), Films.shot("a", 0, 3)));
        String fog = "\"fog\":{\"keys\":[{\"timeS\":0,\"value\":2,\"easing\":\"SMOOTH\"}]}";

        assertThatThrownBy(() -> FilmJson.read(saved.replace("\"fog\":null", fog)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("from 0 to 1");
    }
}
