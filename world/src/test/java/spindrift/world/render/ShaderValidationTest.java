package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.engine.gl.ShaderSource;

/** Khronos's reference compiler is stricter than Mesa's, and stands in for the drivers that tests cannot run on. */
class ShaderValidationTest {
    private static final Path ROOT = Path.of(System.getProperty("spindrift.root"));
    private static final List<String> MODULES = List.of("engine", "sky", "ocean", "terrain", "world");

    /** Starting the compiler costs as much as many shaders do. */
    private static final int BATCH = 200;

    @TempDir
    Path folder;

    private static List<Path> filesUnder(String path) {
        List<Path> found = new ArrayList<>();
        for (String module : MODULES) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(path.formatted(module, module)))) {
                files.filter(Files::isRegularFile).sorted().forEach(found::add);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return found;
    }

    private static List<String> shaderFiles() {
        return filesUnder("%s/src/main/resources/spindrift/%s/shaders").stream()
                .map(file -> ROOT.relativize(file).getName(0) + "/" + file.getFileName())
                .toList();
    }

    private static List<ShaderSource> shaders() {
        return shaderFiles().stream()
                .filter(name -> !name.endsWith(".glsl"))
                .map(ShaderSource::load)
                .toList();
    }

    private static Set<String> matches(String pattern, Stream<String> texts) {
        return texts.flatMap(text -> Pattern.compile(pattern).matcher(text).results())
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    /** Returns the compiler's errors, each of which names its file, or nothing if all are valid. */
    private static String errorsIn(List<Path> files) {
        List<String> command = Stream.concat(
                        Stream.of("glslangValidator"), files.stream().map(Path::toString))
                .toList();
        try {
            Process validator =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String log = new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int status = validator.onExit().join().exitValue();
            return status == 0 ? "" : "Exit " + status + ": " + log.replaceAll("(?m)^/.*\\R(?!ERROR)", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String errorsInEveryVariantOf(List<ShaderSource> shaders) throws IOException {
        List<Path> files = new ArrayList<>();
        for (ShaderSource shader : shaders) {
            for (String variant : VariantEnumerator.distinctVariants(shader)) {
                String name = (variant + " " + shader.files().get(0)).replaceAll("[ /]", "-");
                files.add(Files.writeString(folder.resolve(name), shader.text(variant)));
            }
        }
        return IntStream.range(0, (files.size() + BATCH - 1) / BATCH)
                .parallel()
                .mapToObj(batch -> errorsIn(files.subList(batch * BATCH, Math.min((batch + 1) * BATCH, files.size()))))
                .collect(Collectors.joining());
    }

    @Test
    @Tag("process")
    void everyCombinationOfVariantsCompiles() throws IOException {
        assertThat(VariantEnumerator.distinctVariants(ShaderSource.load("ocean/shade.frag")))
                .hasSizeGreaterThan(100);
        assertThat(errorsInEveryVariantOf(shaders())).isEmpty();
    }

    @Test
    @Tag("process")
    void aFaultThatOnlyOneCombinationHasIsFound() throws IOException {
        String body = """
                #ifdef A
                #ifndef B
                #if defined(C) || defined(D)
                #else
                #ifdef E
                float broken = undeclared;
                #endif
                #endif
                #endif
                #endif
                void main() {}
                """;
        ShaderSource shader = new ShaderSource(body, List.of("test/one.frag"), List.of("A", "B", "C", "D", "E"));

        assertThat(errorsInEveryVariantOf(List.of(shader))).contains("A-E-test-one.frag", "undeclared");
    }

    @Test
    void everyIncludeIsPartOfSomeShader() {
        assertThat(shaders().stream().flatMap(shader -> shader.files().stream()))
                .containsAll(shaderFiles());
    }

    /** A misspelt name in a condition would leave its code out of every variant. */
    @Test
    void conditionsTestExactlyTheDeclaredVariants() {
        List<ShaderSource> shaders = shaders();

        Set<String> tested =
                matches("(?:#ifn?def |defined\\()(\\w+)", shaders.stream().map(ShaderSource::body));
        Set<String> definedInShaders =
                matches("#define (\\w+)", shaders.stream().map(ShaderSource::body));

        assertThat(Sets.difference(tested, definedInShaders))
                .hasSameElementsAs(shaders.stream()
                        .flatMap(shader -> shader.variants().stream())
                        // Bark is what the lighting pass shades when no other material is named.
                        .filter(name -> !name.equals("BARK_PASS"))
                        .toList());
    }

    /** A program refuses an unknown name when it is set. This covers the calls that no test reaches. */
    @Test
    void everyUniformAndShaderThatJavaNamesExists() throws IOException {
        List<String> java = new ArrayList<>();
        for (Path file : filesUnder("%s/src/main/java")) {
            if (file.toString().matches(".*/(gl|post|render)/[^/]+")) {
                java.add(Files.readString(file));
            }
        }

        assertThat(matches("\\.set(?:Int)?\\(\\s*\"(\\w+)(?:\",|\\[)", java.stream()))
                .hasSizeGreaterThan(200)
                .isSubsetOf(matches("uniform \\w+ (\\w+)", shaders().stream().map(ShaderSource::body)));
        assertThat(matches("\"(\\w+/\\w+\\.(?:vert|frag|comp|glsl))\"", java.stream()))
                .isSubsetOf(shaderFiles());
    }
}
