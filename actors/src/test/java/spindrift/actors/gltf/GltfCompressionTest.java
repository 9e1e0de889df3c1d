package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static spindrift.actors.gltf.GltfRefusalsTest.assertRefused;
import static spindrift.actors.gltf.GltfSamples.colourMapOf;

import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxBasisParams;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;
import spindrift.actors.model.Submesh;
import spindrift.actors.model.TextureImage;
import spindrift.core.math.Vec3;

/** Compressed meshes and textures decode to what their reference encoders were given. See make.mjs. */
@Tag("process")
class GltfCompressionTest {
    private static final int SIDE = 16;
    private static final int[] TOP = {230, 120, 20, 255};
    private static final int[] BOTTOM = {20, 60, 200, 128};
    private static final int VK_FORMAT_R8G8B8A8_SRGB = 43;

    @TempDir
    Path folder;

    private static byte[] resource(String name) throws IOException {
        return Resources.toByteArray(Resources.getResource("gltf/" + name));
    }

    private static int levelAt(int index) {
        return (index < 2 * SIDE * SIDE ? TOP : BOTTOM)[index % 4];
    }

    @ParameterizedTest
    @ValueSource(strings = {"saddle-draco.glb", "saddle-draco-sequential.glb", "saddle-meshopt.glb"})
    void aMeshDecodesToItsFormula(String name) throws IOException {
        GltfModel model = GltfFile.read(Files.write(folder.resolve(name), resource(name)));
        Submesh saddle = model.submeshes().get(0);
        List<Vec3> faceNormals = saddle.mesh().normals();

        assertThat(model.warning()).isEmpty();
        assertThat(saddle.mesh().indices()).hasSize(96);
        assertThat(IntStream.range(0, saddle.mesh().vertexCount())).hasSize(25).allSatisfy(vertex -> {
            Vec3 at = GltfFileTest.vertex(model, vertex);
            float[] normals = saddle.normals();
            Vec3 normal = new Vec3(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
            assertThat(at.y()).isCloseTo(at.x() * at.z(), within(1e-3));
            assertThat((double) saddle.uvs()[2 * vertex]).isCloseTo((at.x() + 1) / 2, within(1e-3));
            assertThat(normal.distanceTo(new Vec3(-at.z(), 1, -at.x()).normalized()))
                    .isLessThan(0.03);
            assertThat(faceNormals.get(vertex).y()).isPositive();
        });
    }

    /** Writes a copy of a file in which some text is replaced by other text of the same length. */
    private Path edited(String name, String from, String to) throws IOException {
        String text = new String(resource(name), StandardCharsets.ISO_8859_1);
        assertThat(text).contains(from);
        return Files.writeString(folder.resolve(name), text.replace(from, to), StandardCharsets.ISO_8859_1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "byteStride":2,"count":96 | "byteStride":3,"count":96 | impossible mode, filter or stride
            "byteStride":2,"count":96 | "byteStride":2,"count":95 | impossible mode, filter or stride
            "byteStride":2,"count":96 | "byteStride":2,"count":60 | cannot be decompressed
            "byteStride":8,"count":25 | "byteStride":8,"count":-1 | claims -1 elements
            "filter":"OCTAHEDRAL"     | "filter":"QUATERNION"     | impossible mode, filter or stride
            """)
    void aDamagedMeshoptViewIsRefused(String from, String to, String words) throws IOException {
        assertRefused(edited("saddle-meshopt.glb", from, to), words);
    }

    @Test
    void aMeshoptViewCannotClaimMoreThanItsBytesHold() throws IOException {
        assertRefused(
                new GltfSamples()
                        .set("/extensionsRequired", "['EXT_meshopt_compression']")
                        .set(
                                "/bufferViews/0/extensions/EXT_meshopt_compression",
                                "{'buffer': 0, 'byteLength': 36, 'byteStride': 12, 'count': 30000000, 'mode': 'ATTRIBUTES'}")
                        .write(folder),
                "claims 30000000 elements in 36 bytes");
    }

    @ParameterizedTest
    @CsvSource({
        "13, ffffff7f, claims 268435455 triangles",
        "5, 01, Draco 2.2",
        "14, ffffffffffff, cannot be decompressed"
    })
    void aDamagedDracoMeshIsRefused(int offset, String hex, String words) throws IOException {
        byte[] file = resource("saddle-draco.glb");
        int start = Bytes.indexOf(file, "DRACO".getBytes(StandardCharsets.US_ASCII));
        ByteBuffer.wrap(file).put(start + offset, HexFormat.of().parseHex(hex));

        assertRefused(Files.write(folder.resolve("a.glb"), file), words);
    }

    @Test
    void aDracoMeshOnWhichTheLibraryNeverReturnsIsRefused() throws IOException {
        byte[] file = resource("saddle-draco.glb");
        // This makes the range of the normals negative.
        file[Bytes.indexOf(file, "DRACO".getBytes(StandardCharsets.US_ASCII)) + 251] = -1;

        assertRefused(Files.write(folder.resolve("a.glb"), file), "cannot be decompressed");
    }

    private Path textured(String extension, byte[] image) throws IOException {
        Files.write(folder.resolve("t.bin"), image);
        return new GltfSamples()
                .textured("t.bin")
                .set("/extensionsRequired", "['" + extension + "']")
                .set("/textures", "[{'extensions': {'" + extension + "': {'source': 0}}}]")
                .write(folder);
    }

    /** Checks all but the four rows in the middle, where a lossy format blends the halves. */
    private static void assertHalves(Path file, int tolerance) {
        TextureImage image = colourMapOf(GltfFile.read(file));

        assertThat(IntStream.range(0, 4 * SIDE * SIDE)
                        .filter(index -> Math.abs(index / (4 * SIDE) - 7.5) > 2)
                        .map(index -> Math.abs(Byte.toUnsignedInt(image.rgba()[index]) - levelAt(index))))
                .allMatch(error -> error <= tolerance);
    }

    @ParameterizedTest
    @CsvSource({"halves-lossless.webp, 0", "halves-lossy.webp, 6"})
    void aWebpTextureKeepsItsColourAndAlpha(String name, int tolerance) throws IOException {
        assertHalves(textured("EXT_texture_webp", resource(name)), tolerance);
    }

    /** Encodes the two halves with libktx. */
    private byte[] ktx(boolean uastc) throws IOException {
        Path file = folder.resolve("made.ktx2");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ktxTextureCreateInfo info = ktxTextureCreateInfo.calloc(stack).vkFormat(VK_FORMAT_R8G8B8A8_SRGB);
            info.baseWidth(SIDE)
                    .baseHeight(SIDE)
                    .baseDepth(1)
                    .numDimensions(2)
                    .numLevels(1)
                    .numLayers(1)
                    .numFaces(1);
            PointerBuffer result = stack.mallocPointer(1);
            KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, result);
            ktxTexture2 texture = ktxTexture2.create(result.get(0));
            ByteBuffer texels = stack.malloc(4 * SIDE * SIDE);
            IntStream.range(0, texels.limit()).forEach(index -> texels.put(index, (byte) levelAt(index)));
            KTX.ktxTexture_SetImageFromMemory(ktxTexture.create(texture.address()), 0, 0, 0, texels);
            int codec = uastc ? KTX.KTX_BASIS_CODEC_UASTC_LDR_4x4 : KTX.KTX_BASIS_CODEC_ETC1S;
            ktxBasisParams params = ktxBasisParams
                    .calloc(stack)
                    .structSize(ktxBasisParams.SIZEOF)
                    .codec(codec);
            assertThat(KTX.ktxTexture2_CompressBasisEx(texture, params.threadCount(1)))
                    .isZero();
            if (uastc) {
                KTX.ktxTexture2_DeflateZstd(texture, 3);
            }
            KTX.ktxTexture2_WriteToNamedFile(texture, file.toString());
            KTX.ktxTexture2_Destroy(texture);
        }
        return Files.readAllBytes(file);
    }

    @ParameterizedTest
    @CsvSource({"true, 2", "false, 10"})
    void aBasisTextureKeepsItsColourAndAlpha(boolean uastc, int tolerance) throws IOException {
        assertHalves(textured("KHR_texture_basisu", ktx(uastc)), tolerance);
    }

    @ParameterizedTest
    @CsvSource({
        "true, 20, 9000, over 8192 pixels",
        "true, 20, 8000, damaged KTX2",
        "true, 32, 1000000, not one Basis Universal image",
        "true, 40, 30, damaged KTX2",
        "true, 52, 2000000000, damaged KTX2",
        "true, 96, 2000000000, damaged KTX2",
        "true, 112, 2, damaged KTX2",
        "false, 72, 4, damaged KTX2",
        "false, 88, 1, damaged KTX2"
    })
    void aKtxHeaderIsCheckedBeforeItIsUsed(boolean uastc, int offset, int value, String words) throws IOException {
        byte[] image = ktx(uastc);
        ByteBuffer.wrap(image).order(ByteOrder.LITTLE_ENDIAN).putInt(offset, value);

        assertRefused(textured("KHR_texture_basisu", image), "'t.bin'", words);
    }

    @Test
    void aDamagedCodeBookThatCrashesTheLibraryIsRefused() throws IOException {
        assertRefused(textured("KHR_texture_basisu", resource("damaged-code-book.ktx2")), "damaged KTX2");
    }

    @Test
    void aKtxTextureThatIsCutShortIsRefused() throws IOException {
        assertRefused(textured("KHR_texture_basisu", Arrays.copyOf(ktx(false), 60)), "damaged KTX2");
    }

    @ParameterizedTest
    @CsvSource({"halves-lossy.webp, 40, 124", "halves-lossless.webp, 46, 48"})
    void aWebpTextureThatIsCutShortIsRefused(String name, int kept, int whole) throws IOException {
        assertRefused(
                textured("EXT_texture_webp", Arrays.copyOf(resource(name), kept)),
                "'t.bin'",
                "cut short",
                kept + " of its " + whole + " bytes");
    }

    @Test
    void aSavedModelOpensWithoutATextureThatItsReleaseDidNotStore() throws IOException {
        byte[] json = new GltfSamples().textured("glass.png").text().getBytes(StandardCharsets.UTF_8);

        assertThat(GltfModel.of(new GltfBundle(ByteBuffer.wrap(json), new TreeMap<>()).toAsset())
                        .submeshes())
                .singleElement()
                .satisfies(part -> assertThat(part.material().maps().colour()).isEmpty());
    }
}
