package spindrift.encoder.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;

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

    @Test
    void aShotsFilesAreThoseWithExactlyItsNames(@TempDir Path folder) throws IOException {
        for (String name : List.of("(a).07.png", "(a).100.png", "(a).007.png", "(a).7.png", "(a).07.exr", "b.07.png")) {
            Files.createFile(folder.resolve(name));
        }

        assertThat(OutputPattern.parse(folder + "/{shot}.##.png").existing("film", "(a)"))
                .containsExactly(folder.resolve("(a).07.png"), folder.resolve("(a).100.png"));
    }
}
