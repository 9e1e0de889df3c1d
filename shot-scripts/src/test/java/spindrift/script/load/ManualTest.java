package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
    private static final Path MANUAL = Path.of(System.getProperty("spindrift.root"), "docs", "scripting.md");

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(MANUAL.getParent())) {
            return Stream.concat(
                            files.filter(file -> file.toString().endsWith(".md"))
                                    .sorted(),
                            Stream.of(MANUAL.resolveSibling("../README.md")))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyExampleLoads(Path page, @TempDir Path folder) throws IOException {
        Matcher examples =
                Pattern.compile("```groovy\\R(.*?)```", Pattern.DOTALL).matcher(Files.readString(page));

        assertThat(examples.results().map(example -> example.group(1)))
                .allSatisfy(example ->
                        assertThat(new Scripts(folder).load(example).shots()).isNotEmpty());
    }

    @Test
    void theLineForEditorsChangesNothing(@TempDir Path folder) {
        Scripts scripts = new Scripts(folder);
        String line = "@groovy.transform.BaseScript spindrift.script.words.ShotScript script";

        assertThat(scripts.load(Scripts.shot(line, "", Scripts.FIXED)))
                .isEqualTo(scripts.load(Scripts.shot("", "", Scripts.FIXED)));
    }

    @Test
    void hasExamples() throws IOException {
        assertThat(pages()).contains(MANUAL);
        assertThat(Files.readString(MANUAL)).contains("```groovy");
    }

    @Test
    void statesTheTimeLimit() throws IOException {
        assertThat(Files.readString(MANUAL))
                .contains("stopped after " + ScriptLoader.TIME_LIMIT.toSeconds() + " seconds");
    }
}
