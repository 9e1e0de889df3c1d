package spindrift.golden.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.golden.compare.Verdict;

class UserTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"rep\n\n# <b>x", "a\rb\n", "it's \\n $HOME `id` !", "\u001b[2J'\\\t1", "=a", "~", "*", ""})
    @Tag("process")
    void bashReadsAWordBackFromOneLine(String word) throws IOException {
        String quoted = UserText.shellWord(word);
        Process bash = new ProcessBuilder("bash", "-c", "printf '[%s]' " + quoted).start();
        assertThat(bash.getInputStream()).hasContent("[" + word + "]");
        assertThat(quoted).doesNotContainPattern("\\p{Cc}");
    }

    @Test
    void markdownKeepsEveryTextOnItsLineAndMakesNoLink() {
        String text = "x\n\n# <b>y\r- http://example.org www.example.org :smile: | ";
        ReviewEntry entry = new ReviewEntry(
                text,
                Verdict.CHANGED,
                text,
                Optional.empty(),
                List.of(text),
                ReviewEntry.Images.NONE,
                Optional.empty(),
                List.of());
        String command = "spindrift approve --report " + UserText.shellWord(text);

        List<String> lines = MarkdownSummary.of(new Review(
                        List.of(entry), List.of(text), Optional.of(command), List.of(new Review.Skipped(text, text))))
                .lines()
                .toList();

        assertThat(lines).contains("    " + command);
        assertThat(lines)
                .filteredOn(line -> line.contains("example") && !line.startsWith("    "))
                .hasSize(3)
                .allSatisfy(line -> assertThat(line)
                        .matches("\\*\\*x.*\\S\\*\\*|\\| x.* \\|")
                        .doesNotContain("<", "://", "www.", ":smile"));
        assertThat(entry.headline().lines()).hasSize(1);
    }
}
