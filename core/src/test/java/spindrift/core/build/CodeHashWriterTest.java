package spindrift.core.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeHashWriterTest {
    private static final String ROOT = "spindrift.land.cook.Cooker";

    @TempDir
    Path checkout;

    private Path append(String path, String text) throws IOException {
        String root = path.endsWith(".java") ? "java" : "resources";
        Path file = checkout.resolve(path.split("/", -1)[0] + "/src/main/" + root + "/spindrift/" + path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private void writePom(String module, String... dependencies) throws IOException {
        Files.writeString(
                checkout.resolve(module + "/pom.xml"),
                Stream.of(dependencies)
                        .collect(Collectors.joining(
                                "</dependency><dependency>",
                                "<project><dependencies><dependency>",
                                "</dependency></dependencies></project>")));
    }

    @BeforeEach
    void writeSources() throws IOException {
        append("land/cook/Cooker.java", """
                import spindrift.land.water.Eroder;
                @HashedCode(with = Extra.class, except = "spindrift.base.gl")
                class Cooker { Spec spec; Eroder eroder; /* Atlas */ }
                """);
        append("land/cook/Spec.java", "import static spindrift.base.noise.Noise.at; class Spec { int a = at(); }");
        append("land/cook/Extra.java", "class Extra { String table = \"table.bin\"; }");
        append("land/cook/table.bin", "");
        append("land/cook/Atlas.java", "class Atlas { Cooker cooker; }");
        append("land/water/Eroder.java", "interface Eroder {}");
        append("land/render/GpuEroder.java", """
                import spindrift.base.gl.Program;
                import spindrift.land.water.Eroder;
                class GpuEroder implements Eroder { Program program = load("land/erode.comp"); }
                """);
        append("land/shaders/erode.comp", "#include \"base/hash.glsl\"\n");
        append("land/shaders/light.frag", "#include \"base/hash.glsl\"\n");
        append("base/shaders/hash.glsl", "");
        append("base/noise/Noise.java", "class Noise {}");
        append("base/gl/Program.java", "class Program {}");
        append("app/Logged.java", "import spindrift.land.water.Eroder; class Logged implements Eroder {}");
        Files.writeString(checkout.resolve("pom.xml"), """
                <project>
                  <properties><gl.version>gl-1</gl.version><other.version>other-1</other.version></properties>
                  <dependencyManagement><dependencies>
                    <dependency><groupId>org.json</groupId><version>bom-1</version></dependency>
                  </dependencies></dependencyManagement>
                </project>""");
        writePom(
                "base",
                "<groupId>org.gl</groupId><version>${gl.version}</version>",
                "<groupId>org.json.core</groupId>");
        writePom(
                "land",
                "<groupId>spindrift</groupId><artifactId>base</artifactId>",
                "<groupId>org.junit</groupId><version>${other.version}</version><scope>test</scope>");
    }

    private String hashOf(String key) {
        return Objects.requireNonNull(
                new CodeHashWriter(checkout).hashesOf("land").get(key));
    }

    @ParameterizedTest
    @CsvSource({
        "land/cook/Cooker.java, true",
        "land/cook/Spec.java, true",
        "land/cook/Extra.java, true",
        "land/cook/table.bin, true",
        "base/noise/Noise.java, true",
        "land/render/GpuEroder.java, true",
        "land/shaders/erode.comp, true",
        "base/shaders/hash.glsl, true",
        "land/cook/Atlas.java, false",
        "land/shaders/light.frag, false",
        "base/gl/Program.java, false",
        "app/Logged.java, false"
    })
    void anEditChangesAHashOnlyIfItsClassUsesTheFile(String edited, boolean changes) throws IOException {
        String before = hashOf(ROOT);
        String module = hashOf("land");
        append(edited, "int edit;");

        assertThat(!hashOf(ROOT).equals(before)).isEqualTo(changes);
        assertThat(!hashOf("land").equals(module)).isEqualTo(edited.startsWith("land/"));
    }

    @ParameterizedTest
    @CsvSource({"gl-1, true", "bom-1, true", "other-1, false"})
    void aLibrarysVersionCountsUnlessOnlyTestsUseIt(String version, boolean changes) throws IOException {
        String before = hashOf(ROOT);
        Path pom = checkout.resolve("pom.xml");
        Files.writeString(pom, Files.readString(pom).replace(version, "2"));

        assertThat(!hashOf(ROOT).equals(before)).isEqualTo(changes);
    }

    @Test
    void lineEndsAndEditorsBackupsLeaveTheWrittenFileUntouched() throws IOException {
        Path table = append("land/cook/table.bin", "a\nb\n");
        String[] arguments = {checkout.toString(), checkout.resolve("classes").toString(), "land"};
        Path written = checkout.resolve("classes").resolve(CodeHash.RESOURCE);
        CodeHashWriter.main(arguments);
        Files.setLastModifiedTime(written, FileTime.fromMillis(0));
        Files.writeString(table, "a\r\nb\r\n");
        append("land/shaders/erode.comp~", "a backup");
        CodeHashWriter.main(arguments);

        assertThat(Files.readAllLines(written)).containsExactly("land=" + hashOf("land"), ROOT + "=" + hashOf(ROOT));
        assertThat(Files.getLastModifiedTime(written).toMillis()).isZero();
    }

    @Test
    void aClassThatIsNotMarkedHasNoHash() {
        assertThatThrownBy(() -> CodeHash.of(String.class)).hasMessageContaining("@HashedCode");
    }
}
