package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CameraCommandTest {
    private static final String SCRIPT = """
            film { size 1000, 500; fps 29.97 }
            shot('a') { duration 3.frames; camera { at 0, 9, 0; lens 18.mm } }
            shot('b') { duration 5.frames; camera { orbit around: [0, -100], radius: 40, period: 1.s; shake 2 } }
            """;

    @TempDir
    Path folder;

    @Test
    void aFilmsCameraPlaysBackWithItsCutAndItsLenses() {
        Path script = Fixtures.script(folder, SCRIPT);
        List<JsonNode> original = Spindrift.run("inspect", script).expect(0).jsonLines();
        JsonNode result = Spindrift.run("camera", script, "-o", folder.resolve("new/film.glb"), "--json")
                .expect(0)
                .json();
        Path replay = Fixtures.script(
                folder, "film { fps 29.97 }; shot('all') { duration 8.frames; camera { gltf 'new/film.glb' } }");
        List<JsonNode> back = Spindrift.run("inspect", replay).expect(0).jsonLines();

        assertThat(result.get("frames").asInt()).isEqualTo(8);
        assertThat(result.get("zoom").asBoolean()).isTrue();
        for (int frame = 0; frame < 8; frame++) {
            for (String number : List.of("position/0", "position/2", "forward/1", "up/0", "lens")) {
                assertThat(back.get(frame).requiredAt("/camera/" + number).asDouble())
                        .isCloseTo(
                                original.get(frame)
                                        .requiredAt("/camera/" + number)
                                        .asDouble(),
                                within(1e-5));
            }
        }
    }

    @Test
    void aShotWithOneLensNeedsNoExtension() throws IOException {
        Path file = folder.resolve("a.gltf");
        Spindrift.run("camera", Fixtures.script(folder, SCRIPT), "--shot", "a", "-o", file)
                .expect(0);
        JsonNode gltf = new JsonMapper().readTree(file.toFile());

        assertThat(gltf.has("extensionsUsed")).isFalse();
        assertThat(gltf.at("/accessors/0/count").asInt()).isEqualTo(3);
        assertThat(gltf.at("/accessors/0/max/0").asDouble()).isCloseTo(2 * 1001 / 30_000.0, within(1e-8));
        assertThat(gltf.at("/cameras/0/perspective/yfov").asDouble()).isCloseTo(2 * Math.atan(0.5), within(1e-12));
    }

    @Test
    void anotherKindOfFileIsRefused() {
        assertThat(Spindrift.run("camera", Fixtures.script(folder, SCRIPT), "-o", folder.resolve("a.fbx"))
                        .expect(2)
                        .err())
                .contains(".glb or .gltf");
    }
}
