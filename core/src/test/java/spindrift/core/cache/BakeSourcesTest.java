package spindrift.core.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BakeSourcesTest {
    private static final Path ROOT = Path.of(System.getProperty("spindrift.root"));

    @TempDir
    Path checkout;

    private void append(String path, String text) throws IOException {
        String root = path.endsWith(".java") ? "java" : "resources";
        Path file = checkout.resolve(path.split("/", -1)[0] + "/src/main/" + root + "/spindrift/" + path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    @BeforeEach
    void writeSources() throws IOException {
        append("land/cook/Oven.java", """
                import spindrift.land.water.Wear;
                class Oven { String key = BakeKey.of(Oven.class, "a"); Dough dough; }
                """);
        append("land/cook/Dough.java", "import static spindrift.engine.noise.Grain.at;\nclass Dough {}\n");
        append("land/cook/Menu.java", "class Menu { Oven oven; }\n");
        append("land/water/Wear.java", "interface Wear {}\n");
        append("land/render/FastWear.java", """
                import spindrift.engine.gl.Pipe;
                import spindrift.land.water.Wear;
                class FastWear implements Wear { String shader = "land/wear.comp"; }
                """);
        append("land/shaders/wear.comp", "#include \"engine/hash.glsl\"\n");
        append("land/shaders/light.frag", "#include \"engine/hash.glsl\"\n");
        append("engine/shaders/hash.glsl", "");
        append("engine/noise/Grain.java", "class Grain {}\n");
        append("engine/gl/Pipe.java", "class Pipe {}\n");
    }

    private String builtHash() throws IOException {
        Path classes = checkout.resolve("classes");
        Files.createDirectories(classes.resolve("spindrift/land/cook"));
        BakeSources.main(new String[] {checkout.toString(), classes.toString(), "land"});
        return Files.readString(classes.resolve("spindrift/land/cook/Oven.source-hash"));
    }

    @ParameterizedTest
    @CsvSource({
        "land/cook/Oven.java, true",
        "land/cook/Dough.java, true",
        "engine/noise/Grain.java, true",
        "land/render/FastWear.java, true",
        "land/shaders/wear.comp, true",
        "engine/shaders/hash.glsl, true",
        "land/cook/Menu.java, false",
        "land/shaders/light.frag, false",
        "engine/gl/Pipe.java, false"
    })
    void anEditChangesTheKeyOnlyIfTheGeneratorUsesTheFile(String edited, boolean changes) throws IOException {
        String before = builtHash();

        append(edited, "// An edit.\n");

        assertThat(!builtHash().equals(before)).isEqualTo(changes);
    }

    @Test
    void anIslandsKeyCoversEachStageOfItsCookAndNoneOfItsDrawing() throws IOException {
        assertThat(new BakeSources(ROOT, "terrain")
                        .reachedFrom("spindrift/terrain/cook/Cook.java").keySet().stream()
                                .map(path -> Path.of(path).getFileName().toString()))
                .contains("Recipe.java", "JavaEroder.java", "erode.comp", "Habitat.java", "Noise.java")
                .doesNotContain("LandInstant.java", "light.frag", "Developer.java", "Program.java");
    }
}
