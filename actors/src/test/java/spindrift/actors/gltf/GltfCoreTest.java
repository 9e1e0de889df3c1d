package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.model.Material;
import spindrift.actors.model.Submesh;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;

/** Each encoding that core glTF allows decodes to the same geometry. */
class GltfCoreTest {
    private static final float[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};

    @TempDir
    Path folder;

    private Submesh submesh(GltfSamples file) throws IOException {
        return GltfFile.read(file.write(folder)).submeshes().get(0);
    }

    private static float[] positions(Path file) {
        return GltfFile.read(file).submeshes().get(0).mesh().positions();
    }

    @Test
    void factorsPastTheirRangeAreClampedAndNotDropped() throws IOException {
        Material material = submesh(new GltfSamples().set("/materials", """
                        [{'emissiveFactor': [2, 0.25, -0.0001], 'alphaMode': 'MASK', 'alphaCutoff': -0.0001,
                          'pbrMetallicRoughness': {'baseColorFactor': [1.00000012, 0.5, -1e-7, 1.00000012],
                                                   'metallicFactor': -1e-7, 'roughnessFactor': -0.01}}]""")).material();

        assertThat(material.colour()).isEqualTo(new Rgb(1, 0.5, 0));
        assertThat(material.emissive()).isEqualTo(new Rgb(1, 0.25, 0));
        assertThat(List.of(material.metallic(), material.roughness(), material.alphaCutoff()))
                .containsOnly(0.0);
    }

    @Test
    void aRotationJustOverOneStillTurns() throws IOException {
        Path file = new GltfSamples()
                .set("/nodes/0/rotation", "[0, 0, 1.00000012, 0]")
                .write(folder);

        assertThat(GltfFile.read(file)
                        .joints(List.of())
                        .get(0)
                        .transformDirection(Vec3.UP)
                        .y())
                .isCloseTo(-1, within(1e-9));
    }

    @Test
    void aColourWithNoAlphaAndVertexColoursPastTheirRangeAreKept() throws IOException {
        Submesh submesh = submesh(new GltfSamples()
                .set("/materials/0/pbrMetallicRoughness/baseColorFactor", "[1, 0.5, 0]")
                .view(GltfSamples.floats(1.0001f, 0.5f, -0.0001f, 0, 0, 0, 0, 0, 0))
                .accessor("'bufferView': 1, 'componentType': 5126, 'count': 3, 'type': 'VEC3'")
                .primitive("attributes/COLOR_0", "1"));

        assertThat(submesh.material().colour()).isEqualTo(new Rgb(1, 0.5, 0));
        assertThat(submesh.colours()).startsWith(1, 0.5f, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"5121, ffff 01 02", "5123, ffff 0100 0200", "5125, ffff 01000000 02000000"})
    void aSparseAccessorReplacesElementsOfAStridedView(int indexType, String indices) throws IOException {
        GltfSamples file = new GltfSamples()
                .view(GltfSamples.floats(9, 1, 2, 3, 9, 9, 9, 9, 9, 9, 9, 9))
                .view(indices)
                .view(GltfSamples.floats(9, 4, 5, 6, 7, 8, 0))
                .set("/bufferViews/1/byteStride", "16")
                .accessor("'bufferView': 1, 'byteOffset': 4, 'componentType': 5126, 'count': 3, 'type': 'VEC3'")
                .set("/accessors/1/sparse", """
                        {'count': 2, 'indices': {'bufferView': 2, 'byteOffset': 2, 'componentType': %s},
                         'values': {'bufferView': 3, 'byteOffset': 4}}""".formatted(indexType))
                .primitive("attributes/POSITION", "1");

        assertThat(submesh(file).mesh().positions()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 0);
    }

    @Test
    void anAccessorWithNoBufferViewIsZerosButForItsSparseElements() throws IOException {
        GltfSamples file = new GltfSamples().view("01 02").set("/accessors", """
                [{'componentType': 5126, 'count': 3, 'type': 'VEC3', 'sparse': {'count': 2,
                  'indices': {'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 0, 'byteOffset': 12}}}]""");

        assertThat(submesh(file).mesh().positions()).containsExactly(TRIANGLE);
    }

    @ParameterizedTest
    @CsvSource({
        "5120, 7f 80 0000 00000000 00000000, -1",
        "5121, ff 33 0000 00000000 00000000, 0.2",
        "5122, ff7f 0180 00000000 00000000, -1",
        "5123, ffff 3333 00000000 00000000, 0.2"
    })
    void normalisedIntegersAreScaled(int type, String bytes, float second) throws IOException {
        GltfSamples file = new GltfSamples()
                .view(bytes)
                .set("/bufferViews/1/byteStride", "4")
                .accessor("'bufferView': 1, 'normalized': true, 'count': 3, 'type': 'VEC2', 'componentType': " + type)
                .primitive("attributes/TEXCOORD_0", "1");

        assertThat(submesh(file).uvs()).containsExactly(1, second, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"4, 0 1 2", "5, 0 1 2 1 3 2 2 3 4", "6, 1 2 0 2 3 0 3 4 0"})
    void listsStripsAndFansAreWoundAsSpecified(int mode, String corners) throws IOException {
        GltfSamples file = new GltfSamples()
                .view(GltfSamples.floats(0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0))
                .accessor("'bufferView': 1, 'componentType': 5126, 'count': 5, 'type': 'VEC3'")
                .primitive("attributes/POSITION", "1")
                .primitive("mode", String.valueOf(mode));
        Submesh submesh = submesh(file);

        assertThat(Arrays.stream(submesh.mesh().indices())
                        .mapToObj(vertex -> String.valueOf(
                                (int) submesh.mesh().position(vertex).x())))
                .containsExactly(corners.split(" "));
    }

    @Test
    void aPrimitiveKeepsOnlyItsOwnVerticesOfASharedAccessor() throws IOException {
        GltfSamples file = new GltfSamples()
                .view(GltfSamples.floats(9, 9, 9, 0, 0, 0, 1, 0, 0, 9, 9, 9, 0, 1, 0))
                .view("04 01 02")
                .accessor("'bufferView': 1, 'componentType': 5126, 'count': 5, 'type': 'VEC3'")
                .accessor("'bufferView': 2, 'componentType': 5121, 'count': 3, 'type': 'SCALAR'")
                .primitive("attributes", "{'POSITION': 1, 'NORMAL': 1}")
                .primitive("indices", "2");

        assertThat(submesh(file).mesh().positions()).containsExactly(TRIANGLE);
        assertThat(submesh(file).mesh().indices()).containsExactly(2, 0, 1);
    }

    @Test
    void anEmbeddedBufferMayHave16Megabytes() throws IOException {
        GltfSamples file = new GltfSamples()
                .view(Arrays.copyOf(GltfSamples.floats(TRIANGLE), 16 << 20))
                .set("/accessors/0/bufferView", "1");

        assertThat(submesh(file).mesh().positions()).containsExactly(TRIANGLE);
    }

    @Test
    void aBufferMayBeADataUriOfAnyKindOrAnEscapedName() throws IOException {
        byte[] bytes = GltfSamples.floats(TRIANGLE);
        String base64 = Base64.getEncoder().encodeToString(bytes);
        Files.write(folder.resolve("100% a+b.bin"), bytes);

        for (String uri : List.of(
                "data:;base64," + base64,
                "DATA:text/plain;charset=x;BASE64," + base64.replace("/", "%2F"),
                "data:," + HexFormat.of().withPrefix("%").formatHex(bytes),
                "./100%25%20a+b.bin",
                "100% a+b.bin")) {
            assertThat(positions(new GltfSamples()
                            .set("/buffers/0/uri", "'" + uri + "'")
                            .write(folder)))
                    .as(uri)
                    .containsExactly(TRIANGLE);
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "ISO-8859-1, false"})
    void theTextMayHaveAByteOrderMarkOrANameInAnOldEncoding(Charset charset, boolean mark) throws IOException {
        String text = new GltfSamples().set("/nodes/0/name", "'bou\u00e9e'").text();

        assertThat(positions(Files.writeString(folder.resolve("a.gltf"), (mark ? "\ufeff" : "") + text, charset)))
                .containsExactly(TRIANGLE);
    }

    @Test
    void aGlbMayHaveAnUnknownChunkAndBytesAfterItsEnd() throws IOException {
        byte[] json = new GltfSamples()
                .set("/buffers", "[{'byteLength': 36}]")
                .text()
                .concat("\0")
                .getBytes(StandardCharsets.UTF_8);
        ByteBuffer file = ByteBuffer.allocate(json.length + 79).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(StandardCharsets.UTF_8)).putInt(2).putInt(file.capacity() - 3);
        file.putInt(json.length).put("JSON".getBytes(StandardCharsets.UTF_8)).put(json);
        file.putInt(36).put("BIN\0".getBytes(StandardCharsets.UTF_8)).put(GltfSamples.floats(TRIANGLE));
        file.putInt(4).put("MINEdata".getBytes(StandardCharsets.UTF_8));

        assertThat(positions(Files.write(folder.resolve("a.glb"), file.array())))
                .containsExactly(TRIANGLE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/scenes = [{}, {'nodes': [0]}]",
                "/scenes = [{'nodes': [0, 0]}]",
                "/asset/version = '2.1'",
                "/nodes/0/children = null",
                "/nodes/0/extras = [1, {'any': 'thing'}]",
                "/accessors/0/count = 3.0",
                "/bufferViews/0/byteStride = 0",
                "/materials/0/extensions = []",
                "/cameras = [{'type': 'perspective', 'perspective': {'yfov': 1, 'znear': 0}}]",
                "/skins = [{'joints': [0]}]",
                "/samplers = [{}]",
                "/textures = [{}]",
                "/images = [{'uri': 'C:/art/unused.png'}]",
                "/animations = [{'samplers': [{'input': 0, 'output': 0}], 'channels': [{'sampler': 0, 'target': {'path': 'scale'}}]}]"
            })
    void anOptionalPartChangesNothing(String change) throws IOException {
        String[] parts = change.split(" = ");

        assertThat(GltfFile.read(new GltfSamples().set(parts[0], parts[1]).write(folder))
                        .submeshes())
                .singleElement()
                .satisfies(submesh -> assertThat(submesh.mesh().positions()).containsExactly(TRIANGLE));
    }

    @Test
    void onlyAMissingFileThatIsUsedStopsTheLoadAndAllAreReported() throws IOException {
        GltfSamples file = new GltfSamples()
                .textured("hull.png")
                .set("/images", "[{'uri': 'hull.png'}, {'uri': 'ao.png'}]")
                .set("/textures", "[{'source': 0}, {'source': 1}]")
                .set("/materials/0/occlusionTexture", "{'index': 1}")
                .view("00")
                .set("/buffers/1/uri", "'spare.bin'");
        GltfWriter.png(folder.resolve("hull.png"), 0xff010203);
        List<Path> named = new ArrayList<>();

        assertThat(GltfFile.read(file.write(folder), named::add).submeshes()).hasSize(1);
        assertThat(named).map(folder::relativize).map(Path::toString).containsOnly("hull.png", "ao.png", "spare.bin");
        assertThatThrownBy(() -> submesh(file.set("/materials/0/normalTexture", "{'index': 1}")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("'ao.png'", "missing");
    }
}
