package spindrift.games.godot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.games.take.GameFile;

class GdScriptShimsTest {
    private static String redirected(String... scripts) {
        List<GameFile> files = IntStream.range(0, scripts.length)
                .mapToObj(index -> GameFile.of(index + ".gd", scripts[index].getBytes(UTF_8)))
                .toList();
        return GdScriptShims.redirect(files).stream()
                .findFirst()
                .map(file -> new String(file.content().bytes(), UTF_8))
                .orElse(scripts[0])
                .replace("preload(\"res://.spindrift/shims.gd\")", "SHIMS");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            var été := Time.get_ticks_msec() # Time.get_ticks_msec() | var été := SHIMS.get_ticks_msec() # Time.get_ticks_msec()
            var rng = RandomNumberGenerator.new()                    | var rng = SHIMS.new_generator()
            randomize(); rng.randomize( )                            | seed(randi()); rng.set_seed(randi())
            print("a \\" randomize()", 'randomize()'); randomize()   | print("a \\" randomize()", 'randomize()'); seed(randi())
            get_window().size = get_viewport().size / 2              | get_window().size = SHIMS.size_of(get_viewport()) / 2
            GameTime.get_ticks_msec(); re_randomize()                | GameTime.get_ticks_msec(); re_randomize()
            """)
    void onlyCallsOfTheEnginesOwnAreRedirected(String code, String expected) {
        assertThat(redirected(code)).isEqualTo(expected);
    }

    @Test
    void aProjectsOwnRandomizeIsLeftAlone() {
        assertThat(redirected("deck.randomize(); _rng.randomize(); randomize()", "func randomize():\n\tpass"))
                .isEqualTo("deck.randomize(); _rng.set_seed(randi()); seed(randi())");
    }
}
