package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTest {
    private static final Path MANUAL = Path.of(System.getProperty("spindrift.root"), "docs", "scripting.md");

    @ParameterizedTest
    @ValueSource(strings = {"scripting.md", "ships.md"})
    void everyExampleLoads(String page, @TempDir Path folder) throws IOException {
        Matcher examples = Pattern.compile("```groovy\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(MANUAL.resolveSibling(page)));

        assertThat(examples.results().map(example -> example.group(1)))
                .isNotEmpty()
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
    void statesTheTimeLimit() throws IOException {
        assertThat(Files.readString(MANUAL))
                .contains("stopped after " + ScriptLoader.TIME_LIMIT.toSeconds() + " seconds");
    }
}
