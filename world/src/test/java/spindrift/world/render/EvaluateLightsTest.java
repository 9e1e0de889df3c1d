package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Shaders get their light from {@code evaluateLights}, so that a new kind of light is added in one place. */
class EvaluateLightsTest {
    private static final Path ROOT = Path.of(System.getProperty("spindrift.root"));
    private static final List<String> MODULES = List.of("engine", "sky", "ocean", "terrain", "world");
    private static final Pattern DECLARED_NAME = Pattern.compile("(?m)^(?:uniform )?\\w+ (\\w+)(?=[(\\[;])");

    /** The names in the daylight's files that any shader may use. A new uniform or function there is private by default. */
    private static final List<String> PUBLIC_DAYLIGHT_NAMES = List.of(
            "sunDirection",
            "skyRadiance",
            "shadowSharpness",
            "darkness",
            "rain",
            "nearFog",
            "lowSun",
            "overcast",
            "meanSunshine",
            "shadowBlur");

    /** Each shader's code without its comments, by the name that includes use. */
    private static final Map<String, String> SHADERS = new TreeMap<>();

    @BeforeAll
    static void readShaders() throws IOException {
        for (String module : MODULES) {
            try (Stream<Path> files =
                    Files.list(ROOT.resolve(module + "/src/main/resources/spindrift/" + module + "/shaders"))) {
                for (Path file : files.toList()) {
                    SHADERS.put(
                            module + "/" + file.getFileName(),
                            Files.readString(file).replaceAll("//.*", ""));
                }
            }
        }
    }

    /** Returns the uniforms and functions that a file declares. */
    private static List<String> declaredIn(String shader) {
        return DECLARED_NAME
                .matcher(SHADERS.get(shader))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** Returns the files that use any of the names, other than as a struct's field. */
    private static List<String> shadersUsing(List<String> names) {
        Pattern use = Pattern.compile("(?<![.\\w])(" + String.join("|", names) + ")\\b");
        return SHADERS.keySet().stream()
                .filter(shader -> use.matcher(SHADERS.get(shader)).find())
                .toList();
    }

    @Test
    void noShaderAddsABoltsLightByHand() {
        List<String> uniformsAndFunctions = declaredIn("engine/flash.glsl");

        assertThat(uniformsAndFunctions).contains("flashes", "flashCount", "boltGlow");
        assertThat(shadersUsing(uniformsAndFunctions)).containsExactly("engine/flash.glsl", "engine/lights.glsl");
    }

    @Test
    void noShaderAddsALampsLightByHand() {
        assertThat(shadersUsing(List.of("samplePunctual", "lightsIn", "lightCells")))
                .containsExactly("engine/lights.glsl", "engine/punctual.glsl");
    }

    @Test
    void noReceiverReadsTheDaylightsUniforms() {
        List<String> definers = List.of("engine/lighting.glsl", "engine/lights.glsl", "sky/cloud_light.glsl");
        List<String> privateNames = Stream.of("engine/lighting.glsl", "sky/cloud_light.glsl")
                .flatMap(shader -> declaredIn(shader).stream())
                .filter(name -> !PUBLIC_DAYLIGHT_NAMES.contains(name))
                .toList();
        List<String> reads = privateNames.stream()
                .flatMap(name -> shadersUsing(List.of(name)).stream()
                        .filter(shader -> !definers.contains(shader))
                        .map(shader -> shader + " reads " + name))
                .toList();

        assertThat(privateNames).contains("sunlight", "ambient", "skyMap", "skylight", "underlight", "sunlightAt");
        // The glare draws the sun itself.
        assertThat(reads).containsExactly("sky/glare.frag reads sunlight");
    }

    @Test
    void noShaderEvaluatesOnlyAPartOfTheLight() {
        assertThat(shadersUsing(List.of("evaluateLocalLights"))).containsExactly("engine/lights.glsl");
        assertThat(shadersUsing(List.of("evaluateDaylight")))
                .containsExactly("engine/lighting.glsl", "engine/lights.glsl", "sky/cloud_light.glsl");
        assertThat(shadersUsing(List.of("ambientOn", "cloudShadow", "cloudShadowAt")))
                .containsExactly("engine/lighting.glsl");
    }
}
