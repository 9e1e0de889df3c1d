package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.gltf.CameraExport;
import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraRig;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec3;
import spindrift.core.time.FrameRate;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;

class GltfCameraTest {
    private static final Path FIXTURES =
            Path.of(System.getProperty("spindrift.root"), "shot-scripts", "src", "test", "resources", "cameras");
    private static final String BOOM = "gltf '" + FIXTURES.resolve("boom.glb") + "'";

    /** A vertical field of view of 90 degrees in a square image, which is an 18 mm lens. */
    private static final String LENS = "\"perspective\": {\"yfov\": 1.5707963, \"aspectRatio\": 1, \"znear\": 1}";

    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    private CameraRig rig(String camera) {
        Film film = scripts.load(Scripts.shot("film { fps 24 }", "", camera));
        return new CameraRig(FilmJson.read(FilmJson.write(film)).shots().get(0).camera());
    }

    private static void assertNear(Vec3 actual, Vec3 expected) {
        assertThat(actual.minus(expected).length())
                .as("%s, not %s", actual, expected)
                .isLessThan(5e-5);
    }

    /** Writes a file with one camera, whose node has one property keyed at 0 s and at 2 s. */
    private void write(String path, String interpolation, int components, float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(8 + 4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(0).put(2).put(values);
        scripts.write("keys.bin", bytes.array());
        scripts.write("move.gltf", """
                {"asset": {"version": "2.0"}, "nodes": [{"camera": 0}], "cameras": [{"type": "perspective", %s}],
                 "buffers": [{"uri": "keys.bin", "byteLength": %s}],
                 "bufferViews": [{"buffer": 0, "byteLength": 8}, {"buffer": 0, "byteOffset": 8, "byteLength": %s}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "type": "SCALAR", "count": 2},
                               {"bufferView": 1, "componentType": 5126, "type": "VEC%s", "count": %s}],
                 "animations": [{"samplers": [{"input": 0, "output": 1, "interpolation": "%s"}],
                                 "channels": [{"sampler": 0, "target": {"node": 0, "path": "%s"}}]}]}
                """.formatted(
                        LENS,
                        bytes.capacity(),
                        4 * values.length,
                        components,
                        values.length / components,
                        interpolation,
                        path));
    }

    @Test
    void aCameraOnABoomIsWhereBlenderHadIt() throws IOException {
        CameraRig rig = rig(BOOM + ", camera: 'Hero'");
        List<String> rows = Files.readAllLines(FIXTURES.resolve("boom.csv"));

        assertThat(rows).hasSize(14);
        for (int row = 1; row < rows.size(); row++) {
            double[] numbers = Stream.of(rows.get(row).split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            CameraPose pose = rig.poseAt((row - 1) * 4 / 24.0);
            assertNear(pose.position(), new Vec3(numbers[0], numbers[1], numbers[2]));
            assertNear(pose.forward(), new Vec3(numbers[3], numbers[4], numbers[5]));
            assertNear(pose.up(), new Vec3(numbers[6], numbers[7], numbers[8]));
            assertThat(pose.lensMm()).isEqualTo(50);
        }
        assertThat(rig.poseAt(3.5).position()).isEqualTo(rig.poseAt(2).position());
    }

    @Test
    void aScriptChoosesShiftsAndOverridesWhatTheFileHas() {
        CameraPose whole = rig(BOOM + ", camera: 'Boom'").poseAt(1.5);
        CameraPose wide = rig(BOOM + ", camera: 'Short'").poseAt(1);
        CameraPose aimed =
                rig(BOOM + ", camera: 'Wide'; lookAt 9, 30, -2; lens 85.mm").poseAt(1);

        assertNear(
                rig(BOOM + ", camera: 'Hero', from: 1.s, offset: [0, -900]")
                        .poseAt(0.5)
                        .position(),
                whole.position().plus(new Vec3(0, 0, -900)));
        assertNear(wide.position(), new Vec3(1, 30, -2));
        assertNear(wide.forward(), new Vec3(0, -1, 0));
        assertThat(wide.lensMm()).isEqualTo(18);
        assertNear(aimed.forward(), new Vec3(1, 0, 0));
        assertThat(aimed.lensMm()).isEqualTo(85);
        assertThat(rig(BOOM + ", camera: 'Hero', animation: 'BoomAction'")
                        .poseAt(1.5)
                        .position())
                .isNotEqualTo(whole.position());
    }

    @Test
    void eachInterpolationIsAsTheSpecificationHasIt() {
        write("translation", "STEP", 3, 0, 5, 0, 8, 5, 0);
        CameraRig step = rig("gltf 'move.gltf'");
        write("translation", "CUBICSPLINE", 3, 9, 9, 9, 0, 5, 0, 0, 4, 0, 0, 0, 4, 8, 5, 0, 9, 9, 9);
        CameraRig cubic = rig("gltf 'move.gltf'");
        write("rotation", "LINEAR", 4, 0, 0, 0, 1, 0, (float) Math.sqrt(0.75), 0, 0.5f);

        assertNear(step.poseAt(47 / 24.0).position(), new Vec3(0, 5, 0));
        assertNear(step.poseAt(2).position(), new Vec3(8, 5, 0));
        // Halfway, each tangent counts for an eighth of the span.
        assertNear(cubic.poseAt(1).position(), new Vec3(4, 6, -1));
        assertNear(rig("gltf 'move.gltf'").poseAt(0.5).forward(), Vec3.ofBearing(-30, 0));
    }

    @Test
    void itComesIntoADissolveAtTheSpeedThatItStartsWith() {
        write("translation", "LINEAR", 3, 0, 5, 0, 8, 5, 0);
        Film film = scripts.load(Scripts.shot("", "", Scripts.FIXED)
                + "shot('b') { duration 2.s; dissolve 1.s; camera { gltf 'move.gltf' } }");

        assertNear(new CameraRig(film.shots().get(1).camera()).poseAt(-0.41).position(), new Vec3(-1.64, 5, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.glb", "out.gltf"})
    void anExportComesBackWithItsTurnsAndItsZoom(String name) {
        CameraRig original = rig("""
                orbit around: [40, 5, -90], radius: 30, height: keys([0, -20], [4, 300]), period: 2.s
                key 0.s, roll: 0, lens: 24; key 2.s, roll: 179; key 4.s, roll: 358, lens: 200, ease: 'expo-in'""");
        List<CameraPose> poses = IntStream.range(0, 96)
                .mapToObj(frame -> original.poseAt(frame / 24.0))
                .toList();
        CameraExport export = new CameraExport("Camera", poses, new FrameRate(24, 1), new FrameSize(1080, 1920));
        scripts.write(name, name.endsWith("b") ? export.toBinary() : export.toText());
        CameraRig back = rig("gltf '" + name + "'");

        for (int frame = 0; frame < poses.size(); frame++) {
            CameraPose pose = back.poseAt(frame / 24.0);
            assertNear(pose.position(), poses.get(frame).position());
            assertNear(pose.forward(), poses.get(frame).forward());
            assertNear(pose.up(), poses.get(frame).up());
            assertThat(pose.lensMm()).isCloseTo(poses.get(frame).lensMm(), within(1e-3));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                   | Choose one: camera: 'Hero'
            , camera: 'Side'                     | It has 'Hero', 'Wide'
            , camera: 'Hero', animation: 'Dance' | 'BoomAction'
            """)
    void aWrongChoiceIsToldTheRightOnes(String arguments, String message) {
        assertThat(scripts.refusal(Scripts.shot("", "", BOOM + arguments))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "nodes": [{}]                                                        | has no camera
            "nodes": [{"camera": 5}]                                             | is damaged
            "nodes": [{"camera": 0, "scale": [1, 1, 0]}]                         | scaled to nothing
            "nodes": [{"camera": 0, "children": [0]}]                            | its own ancestor
            "nodes": [{"camera": 0, "translation": [0, 1e6, 0]}]                 | height must be
            "nodes": [{"camera": 1}]                                             | orthographic
            "nodes": [{"camera": 2}]                                             | A lens must be
            "buffers": [{"uri": "file:keys.bin", "byteLength": 4}]               | no URL
            """)
    void aFaultyFileIsRejectedOnItsLine(String members, String message) {
        scripts.write("bad.gltf", """
                {"asset": {"version": "2.0"}, %s, "cameras": [{"type": "perspective", %s},
                 {"type": "orthographic", "orthographic": {"xmag": 1, "ymag": 1, "znear": 1, "zfar": 2}},
                 {"type": "perspective", "perspective": {"yfov": 3, "znear": 1}}]}""".formatted(members, LENS));
        BadInputException refusal = scripts.refusal(Scripts.shot("", "", "gltf 'bad.gltf'"));

        assertThat(refusal).hasMessageContaining(message);
        assertThat(refusal.line()).hasValue(6);
    }
}
