package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The evidence for the usual limits: faults that must fail against the project's baselines, and a second driver that must pass.
 * {@code scripts/limits-test} runs it, and it prints the table in docs/internals/golden-thresholds.md.
 */
@Timeout(400)
class LimitsTrial {
    private static final Path BASELINES = Spindrift.ROOT.resolve("golden-frames/baselines");

    @TempDir
    Path folder;

    /** {@code frame} is SCRIPT/SHOT/LABEL. */
    private record Fault(String name, String frame, UnaryOperator<String> script, List<Sabotage.Edit> shaders) {
        static Fault inShader(String name, String frame, String shader, String from, String to) {
            return new Fault(name, frame, text -> text, List.of(new Sabotage.Edit(shader, from, to)));
        }

        static Fault inScript(String name, String frame, String from, String to) {
            return new Fault(name, frame, text -> text.replace(from, to), List.of());
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static List<Fault> faults() {
        String sea = "open-sea/open-sea/high";
        return List.of(
                Fault.inShader(
                        "Foam off",
                        "moods/gale/first",
                        "ocean/foam.glsl",
                        "    return foam;",
                        "    return Foam(0.0, 0.0, 0.0);"),
                Fault.inShader(
                        "Bolt missing, its flash kept",
                        "storm/storm-wall/bolt",
                        "sky/bolt.frag",
                        "void main() {",
                        "void main() { discard;"),
                Fault.inShader(
                        "The finest cascade off", sea, "ocean/slopes.glsl", "2, pixel), shares.z)", "2, pixel), 0.0)"),
                Fault.inShader(
                        "One small cloud gone",
                        "moods/noon/first",
                        "sky/cloud_field.vert",
                        "vec4 clip = toClip(position);",
                        "vec4 clip = toClip(position) * float(abs(cloudBase.w - 2267.1) > 1.0);"),
                Fault.inShader(
                        "Cloud shadows off",
                        "cove/cove/first",
                        "sky/shadow_resolve.frag",
                        "mix(transmittance, meanSunshine",
                        "mix(1.0, meanSunshine"),
                new Fault(
                        "Trees off",
                        "cove/cove/first",
                        text -> text,
                        List.of(
                                new Sabotage.Edit("terrain/impostor.frag", "if (texel.gap", "if (true || texel.gap"),
                                new Sabotage.Edit(
                                        "terrain/prop_mesh.frag",
                                        "if (surface.gap",
                                        "if (material != BOULDER || surface.gap"))),
                Fault.inScript("Exposure +0.1 stop", sea, "duration 4.s", "duration 4.s; exposure stops: 0.1"),
                Fault.inScript("The clock one frame late", sea, "time '15:30'", "time '15:30:00.033333'"));
    }

    /** The last has strong gusts on distant water, which show a pixel chosen differently by the two drivers. */
    static Stream<String> frames() {
        return Stream.concat(faults().stream().map(Fault::frame).distinct(), Stream.of("trailer/landfall/inbound"));
    }

    private JsonNode check(String frame, UnaryOperator<String> edit, List<String> wrapper, List<Path> overlays)
            throws Exception {
        String[] name = frame.split("/", -1);
        Path script = Files.writeString(
                folder.resolve(name[0] + ".groovy"),
                edit.apply(Files.readString(Spindrift.SHOTS.resolve(name[0] + ".groovy"))));
        try (Spindrift.Child child = Spindrift.startWith(
                overlays,
                folder,
                wrapper,
                "check",
                script,
                "--shot",
                name[1],
                "--size",
                "640x360",
                "--baselines",
                BASELINES,
                "--json")) {
            Spindrift.Run run = child.finish();
            assertThat(run.exitCode()).as(run.err()).isLessThan(2);
            return run.json().findParents("name").stream()
                    .filter(row -> row.get("name").asText().equals(frame))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static void print(String change, JsonNode result) {
        System.out.printf(
                Locale.ROOT,
                "| %s | `%s` | %.4f | %.3f | %.3f | `%s` |%n",
                change,
                result.get("name").asText(),
                result.get("mean").asDouble(),
                result.at("/worstWindow/mean").asDouble(),
                result.get("max").asDouble(),
                result.get("verdict").asText());
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultFails(Fault fault) throws Exception {
        Path overlay = Sabotage.overlay(folder.resolve("overlay"), fault.shaders.toArray(Sabotage.Edit[]::new));
        JsonNode result = check(fault.frame, fault.script, List.of(), List.of(overlay));
        print(fault.name, result);
        assertThat(result.get("verdict").asText()).isEqualTo("changed");
    }

    @ParameterizedTest
    @MethodSource("frames")
    void theSecondMesaPasses(String frame) throws Exception {
        String mesa = System.getProperty("spindrift.mesa");
        List<String> other = List.of(
                "env",
                "LD_LIBRARY_PATH=" + mesa + "/lib",
                // Two versions of Mesa that run at once can crash on a shared shader cache.
                "MESA_SHADER_CACHE_DIR=" + Path.of("target/second-mesa").toAbsolutePath(),
                "__EGL_VENDOR_LIBRARY_FILENAMES=" + mesa + "/share/glvnd/egl_vendor.d/50_mesa.json");
        JsonNode result = check(frame, text -> text, other, List.of());
        print("Mesa 26.2", result);
        assertThat(result.get("pass").asBoolean()).as(result.toString()).isTrue();
        assertThat(result.get("changes").toString()).contains("The driver changed", "Mesa 26.2");
    }
}
