package spindrift.encoder.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.engine.error.BadInputException;

class OutputPatternTest {
    @ParameterizedTest
    @CsvSource({
        "f.####.png, f.0042.png",
        "f.#.PNG, f.42.PNG",
        "f%04d.png, f0042.png",
        "f%d.png, f42.png",
        "{script}/{shot}.###.png, sea $1/take #{script}.042.png",
        "C#/take#2.###.png, C#/take#2.042.png",
        "C#/100%.mp4, C#/100%.mp4"
    })
    void fillsInNamesAndNumber(String pattern, String expected) {
        assertThat(OutputPattern.parse(pattern).resolve("sea $1", "take #{script}", 42))
                .isEqualTo(Path.of(expected));
    }

    @ParameterizedTest
    @CsvSource({"film.avi, .png or .mp4", "frames/, .png or .mp4", "{scene}.mp4, {scene}", "f.####.mp4, one file"})
    void refusesWhatItCannotWrite(String pattern, String hint) {
        assertThatThrownBy(() -> OutputPattern.parse(pattern))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(hint);
    }

    @Property(seed = "1")
    void aFileNameGivesBackItsFrame(
            @ForAll @LongRange(max = 99_999_999) long frame, @ForAll @IntRange(min = 1, max = 9) int digits) {
        OutputPattern pattern = OutputPattern.parse("a/v1.(x)" + "#".repeat(digits) + ".png");
        String name = pattern.resolve(frame).getFileName().toString();
        assertThat(pattern.frameOf(name)).hasValue(frame);
        assertThat(pattern.frameOf(name.replace(")", ")0"))).isEmpty();
    }
}
