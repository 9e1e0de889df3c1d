package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.ShaderSource;

/** Khronos's reference compiler is stricter than Mesa's, and stands in for the drivers that tests cannot run on. */
class ShaderValidationTest {
    private static final Path ROOT = Path.of(System.getProperty("spindrift.root"));

    @TempDir
    Path folder;

    private static List<String> shaderFiles() throws IOException {
        List<String> names = new ArrayList<>();
        for (String module : List.of("engine", "sky", "ocean", "terrain", "world")) {
            try (Stream<Path> files =
                    Files.list(ROOT.resolve(module + "/src/main/resources/spindrift/" + module + "/shaders"))) {
                files.map(file -> module + "/" + file.getFileName()).sorted().forEach(names::add);
            }
        }
        return names;
    }

    static List<String> shaders() throws IOException {
        return shaderFiles().stream().filter(name -> !name.endsWith(".glsl")).toList();
    }

    @ParameterizedTest
    @MethodSource("shaders")
    void everyVariantCompiles(String name) throws IOException, InterruptedException {
        ShaderSource source = ShaderSource.load(name);
        Path file = folder.resolve(Path.of(name).getFileName());
        for (String variant : Stream.concat(
                        Stream.of(Program.PLAIN, String.join(" ", source.variants())), source.variants().stream())
                .distinct()
                .toList()) {
            Files.writeString(file, source.text(variant));
            Process validator = new ProcessBuilder("glslangValidator", file.toString())
                    .redirectErrorStream(true)
                    .start();
            String log = new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

            assertThat(validator.waitFor())
                    .as("%s %s%n%s", source.files(), variant, log)
                    .isZero();
        }
    }

    @Test
    void everyIncludeIsPartOfSomeShader() throws IOException {
        assertThat(shaders().stream().flatMap(name -> ShaderSource.load(name).files().stream()))
                .containsAll(shaderFiles());
    }
}
