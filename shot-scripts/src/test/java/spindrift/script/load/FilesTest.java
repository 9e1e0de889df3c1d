package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spindrift.script.load.Scripts.FIXED;
import static spindrift.script.load.Scripts.shot;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;
import spindrift.film.Film;
import spindrift.script.words.Overrides;

class FilesTest {
    private static final String MARK = Character.toString(0xFEFF);
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final String SCRIPT =
            shot("// 🌊 côte", "time '10:00'", FIXED).replace("'a'", "'île du nord'");

    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    static Stream<byte[]> waysToSave() {
        return Stream.of(
                SCRIPT.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8),
                SCRIPT.replace("\n", "\r").getBytes(StandardCharsets.UTF_8),
                SCRIPT.replace("\n ", "\n\t").strip().getBytes(StandardCharsets.UTF_8),
                (MARK + SCRIPT).getBytes(StandardCharsets.UTF_8),
                (MARK + SCRIPT.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE),
                (MARK + SCRIPT).getBytes(StandardCharsets.UTF_16BE));
    }

    @ParameterizedTest
    @MethodSource("waysToSave")
    void aScriptReadsTheSameHoweverItWasSaved(byte[] saved) {
        Film film = ScriptLoader.load(scripts.write("my shots/2 (final) $take-1.txt", saved), Overrides.NONE);

        assertThat(film).isEqualTo(scripts.load(SCRIPT));
        assertThat(film.shots().get(0).name()).isEqualTo("île du nord");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r"})
    void linesCountTheSameWithAnyEnding(String ending) {
        assertThat(scripts.refusal(MARK + shot("", "wrong 1", FIXED).replace("\n", ending))
                        .line())
                .hasValue(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"title 'côte'", "title '// côte'", "title \"${1} côte\"", "title ‘cote’", "côte = 1"})
    void anotherEncodingIsRejectedAtItsFirstInvalidCharacter(String line) {
        Path file = scripts.write("old.groovy", ("/* é */ " + shot("", line, FIXED)).getBytes(WINDOWS_1252));
        assertRefused(file, file, 4, "Save the script as UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"// côte", "/* côte\n d’été */", "time '10:00' // 20°"})
    void anotherEncodingDoesNoHarmInAComment(String line) {
        String script = shot("", line, FIXED);
        Path file = scripts.write("old.groovy", script.getBytes(WINDOWS_1252));
        assertThat(ScriptLoader.load(file, Overrides.NONE)).isEqualTo(scripts.load(script));
    }

    @Test
    void utf16WithNoByteOrderMarkIsRejected() {
        Path file = scripts.write("wide.groovy", SCRIPT.getBytes(StandardCharsets.UTF_16LE));
        assertRefused(file, file, 1, "Save the script as UTF-8");
    }

    @Test
    void whatIsNoScriptIsRejected() {
        Path file = scripts.write("huge.groovy", new byte[5 << 20]);

        assertThatThrownBy(() -> ScriptLoader.load(file, Overrides.NONE)).hasMessageContaining("4 MiB");
        assertThatThrownBy(() -> ScriptLoader.load(file.getParent(), Overrides.NONE))
                .hasMessageContaining("folder");
        assertThatThrownBy(() -> ScriptLoader.load(file.resolveSibling("absent"), Overrides.NONE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no script at");
    }

    @Test
    void includesAreRelativeToTheirFileRunOnceAndShareScenesHelpersAndVariables() {
        scripts.write("lib/common.groovy", "include 'sea.groovy'\ndef glide(y) { camera { at 0, y, 0 } }\nheight = 7");
        scripts.write("lib/sea.groovy", "scene('cove') { weather { wind 17 } }");
        Film film = scripts.load("""
                include 'lib/common.groovy'
                include 'lib/../lib/sea.groovy'
                film { fps 24 }
                shot('a', scene: 'cove') { duration 1.s; glide height }
                """);

        assertThat(Scripts.sample(film, 23).camera().position().y()).isEqualTo(7);
        assertThat(Scripts.sample(film, 23).weather().windSpeedMps()).isEqualTo(17);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            def gale() { wnid 20 }     | Did you mean 'wind'?
            def gale() { wind 20, }}   | cannot read
            include '../main.groovy'   | including itself
            """)
    void anErrorInAnIncludedFileIsPlacedThere(String line, String explanation) {
        Path included = scripts.write("lib/common.groovy", "\n\n" + line);
        Path main = scripts.write("main.groovy", shot("include 'lib/common.groovy'", "weather { gale() }", FIXED));
        assertRefused(main, included, 3, explanation);
    }

    private static void assertRefused(Path script, Path file, int line, String explanation) {
        assertThatThrownBy(() -> ScriptLoader.load(script, Overrides.NONE))
                .hasMessageContaining(explanation)
                .isInstanceOfSatisfying(BadInputException.class, refusal -> {
                    assertThat(refusal.file()).hasValue(file.toString());
                    assertThat(refusal.line()).hasValue(line);
                });
    }
}
