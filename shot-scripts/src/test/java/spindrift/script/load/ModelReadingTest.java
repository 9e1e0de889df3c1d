package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.camera.CameraRig;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.games.session.GameHost;
import spindrift.script.words.Overrides;

/** A glTF file is read once for a whole load, however often the script uses it. */
class ModelReadingTest {
    private static final String MANY_PROPS = """
            (1..50).each { i -> prop("p$i") { model i % 2 ? 'a.gltf' : './a.gltf'; floats at: [9 * i, 0] } }""";

    private Scripts scripts;

    @BeforeEach
    void writeAModelWithACamera(@TempDir Path folder) {
        scripts = new Scripts(folder);
        ByteBuffer numbers = ByteBuffer.allocate(44).order(ByteOrder.LITTLE_ENDIAN);
        numbers.asFloatBuffer().put(new float[] {0, 5, 0, 8, 5, 0, 0, 6, 0, 812.5f, 813.5f});
        scripts.write("a.bin", numbers.array());
        scripts.write("a.gltf", """
                {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}, {"camera": 0}], "images": [{"uri": "ao.png"}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "extensionsUsed": ["KHR_materials_sheen"],
                 "cameras": [{"type": "perspective", "perspective": {"yfov": 1, "aspectRatio": 0, "znear": 0}}],
                 "buffers": [{"uri": "a.bin", "byteLength": 44}], "bufferViews": [{"buffer": 0, "byteLength": 44}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
                               {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 2},
                               {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "SCALAR", "count": 2}],
                 "animations": [{"samplers": [{"input": 2, "output": 1}],
                                 "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]}]}""");
    }

    @Test
    void manyPropsCostOneReadAndOneCopy() {
        List<String> named = new ArrayList<>();
        Path script = scripts.write("props.groovy", Scripts.shot("", MANY_PROPS, Scripts.FIXED));

        Film film = ScriptLoader.load(script, Overrides.NONE, file -> named.add(String.valueOf(file.getFileName())));

        assertThat(named).containsOnlyOnce("a.bin", "ao.png");
        assertThat(FilmJson.split(film).assets()).hasSize(1);
    }

    @Test
    void whatIsNotDrawnIsToldOnce() {
        StringWriter output = new StringWriter();
        Path script = scripts.write("props.groovy", Scripts.shot("", MANY_PROPS, Scripts.FIXED));

        ScriptLoader.load(
                script,
                Overrides.NONE,
                ScriptLoader.TIME_LIMIT,
                new PrintWriter(output),
                read -> {},
                GameHost.UNCACHED);

        assertThat(output.toString().lines())
                .singleElement()
                .asString()
                .contains("warning:", "a.gltf", "KHR_materials_sheen");
    }

    @Test
    void aCameraMoveThatMissesTheShotIsRefused() {
        Film film = scripts.load(Scripts.shot("", "", "gltf 'a.gltf', from: 812.5.s"));

        assertThat(new CameraRig(film.shots().get(0).camera()).poseAt(0.5).position())
                .isEqualTo(new Vec3(4, 5, 0));
        assertThat(scripts.refusal(Scripts.shot("", "", "gltf 'a.gltf'"))).hasMessageContaining("from: 812.5.s");
        assertThat(scripts.refusal(Scripts.shot("", "", "gltf 'a.gltf', from: 900.s")))
                .hasMessageContaining("from: 812.5.s");
    }
}
