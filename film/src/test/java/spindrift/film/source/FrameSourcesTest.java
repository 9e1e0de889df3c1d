package spindrift.film.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.frame.Frame;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.json.FilmJson;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;
import spindrift.film.pattern.PatternSource;
import spindrift.film.pattern.PatternSourceType;

/** A source that the main code has never heard of is found, saved and tested through the registry. */
class FrameSourcesTest {
    private record UnknownScene(String name) implements Scene {}

    @Test
    void aFilmOfARegisteredSourceIsSavedAndOpensToTheSameFrames() {
        FrameSource source = PatternFilm.of("a", 2).color(0xff8000).shot("b", 1).open();

        String json = FilmJson.write(source.film());
        FrameSource reopened = FrameSources.open(FilmJson.read(json));

        assertThat(json).contains("\"kind\":\"pattern\"");
        assertThat(reopened).isInstanceOf(PatternSource.class);
        assertThat(reopened.film()).isEqualTo(source.film());
        assertThat(reopened.stateAt(1).hash())
                .isEqualTo(source.stateAt(1).hash())
                .isNotEqualTo(source.stateAt(0).hash());
    }

    @Test
    void aFilmThatNoSourceRendersIsBadInput() {
        Film film = PatternFilm.of("a", 1).build();
        Film unknown = new Film(
                film.size(),
                film.size(),
                film.rate(),
                1,
                List.of(),
                List.of(new UnknownScene("a")),
                film.shots(),
                film.mastering());

        assertThatThrownBy(() -> FrameSources.open(unknown)).isInstanceOf(BadInputException.class);
    }

    @Test
    void theSelfTestFailsADeviceThatDrawsOnlyBlack() {
        FrameRenderer black = new PatternRenderer(
                PatternRenderer.DEVICE,
                (state, settings) -> () ->
                        new Frame(settings.size(), new byte[settings.size().pixels() * Frame.CHANNELS]));

        DeviceSelfTest.run(new PatternSourceType(), new PatternRenderer());
        assertThatThrownBy(() -> DeviceSelfTest.run(new PatternSourceType(), black))
                .isInstanceOf(MachineException.class)
                .hasMessageContaining("drew a broken frame");
    }
}
