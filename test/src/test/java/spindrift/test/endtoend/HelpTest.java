package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelpTest {
    /** Returns the subcommands that a command's help lists, at any depth. */
    private static Stream<List<String>> commandsUnder(List<String> command) {
        String help = helpOf(command);
        Stream<List<String>> children = Pattern.compile("(?m)^  ([a-z][a-z-]*)  ")
                .matcher(help.contains("Commands:") ? help.substring(help.indexOf("Commands:")) : "")
                .results()
                .map(name -> Stream.concat(command.stream(), Stream.of(name.group(1)))
                        .toList());
        return children.flatMap(child -> Stream.concat(Stream.of(child), commandsUnder(child)));
    }

    private static String helpOf(List<String> command) {
        return Spindrift.run(
                        Stream.concat(command.stream(), Stream.of("--help")).toArray())
                .expect(0)
                .out();
    }

    @Test
    void everyCommandHasExamplesAndIsInTheManual() throws IOException {
        String manual = Files.readString(Spindrift.ROOT.resolve("docs/reference/commands.md"));

        assertThat(commandsUnder(List.of())).hasSizeGreaterThan(20).allSatisfy(command -> {
            assertThat(helpOf(command)).containsPattern("(?s)Examples:.*spindrift " + String.join(" ", command));
            assertThat(manual).contains("    spindrift " + command.get(0));
        });
    }

    @ParameterizedTest
    @CsvSource({"spindrift rend, render", "spindrift farm sub, submit", "spindrift render --qual, --quality"})
    @Tag("process")
    void bashCompletes(String typed, String completed, @TempDir Path folder) throws IOException, InterruptedException {
        Path script = Files.writeString(
                folder.resolve("completion"),
                Spindrift.run("completion").expect(0).out());
        String press =
                "source \"$0\"; COMP_LINE=$1; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_spindrift; echo \"${COMPREPLY[*]}\"";
        Process bash = new ProcessBuilder("bash", "-c", press, script.toString(), typed).start();

        assertThat(new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip())
                .isEqualTo(completed);
        assertThat(bash.waitFor()).isZero();
    }
}
