package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;

/** A file that cannot be used is rejected with its real cause, before anything is allocated by the sizes that it claims. */
class GltfRefusalsTest {
    private static final long FEW_BYTES = 40 << 20;

    @TempDir
    Path folder;

    static void assertRefused(Path file, String... words) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();

        assertThatThrownBy(() -> GltfFile.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(words);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(FEW_BYTES);
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).toList().toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /accessors/0/count            | 20000000   | claims 20000000 elements, which do not fit in its 36 bytes
            /accessors/0/count            | 4294967299 | claims 4294967299 elements
            /accessors/0/count            | -3         | claims -3 elements
            /accessors/0/byteOffset       | 4          | do not fit in its 32 bytes
            /accessors/0/bufferView       | 7          | buffer view 7
            /accessors/0/type             | 'VEC2'     | does not suit POSITION
            /accessors/0/count            | 'many'     | /accessors/0/count
            /bufferViews/0/byteLength     | 2000000000 | claims 2000000000 bytes from byte 0, but buffer 0 has 36
            /bufferViews/0/byteStride     | 2000000000 | do not fit
            /bufferViews/0/byteStride     | 4          | impossible stride
            /buffers/0/uri                | 'data:;base64,*' | not valid Base64
            /accessors                    | [{'componentType': 5126, 'type': 'VEC3', 'count': 9000000}] | stores only 0
            /accessors/0/sparse           | {'count': 2000000000, 'indices': {'bufferView': 0, 'componentType': 5125}, 'values': {'bufferView': 0}} | claims 2000000000
            /accessors/0/sparse           | {'count': 2, 'indices': {'bufferView': 0, 'componentType': 5125}, 'values': {'bufferView': 0}} | out of order
            /nodes                        | [{'children': [1]}, {'children': [0], 'mesh': 0}] | its own ancestor
            /nodes                        | [{'children': [1, 1]}, {'mesh': 0}] | two parents
            /asset/version                | '1.0'      | is not glTF 2.0
            """)
    void anErrorNamesItsCause(String pointer, String value, String words) throws IOException {
        assertRefused(new GltfSamples().set(pointer, value).write(folder), words);
    }

    @Test
    void instancesCountTowardsTheLimits() throws IOException {
        assertRefused(
                new GltfSamples()
                        .accessor("'componentType': 5126, 'count': 200000, 'type': 'VEC3'")
                        .set("/nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/TRANSLATION", "1")
                        .write(folder),
                "100000 instances");
    }

    @Test
    void aGitLfsPointerIsNamed() throws IOException {
        Files.writeString(
                folder.resolve("t.png"), "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");

        assertRefused(new GltfSamples().textured("t.png").write(folder), "t.png", "git lfs pull");
    }

    @Test
    void aMeshCountsEachTimeThatItIsPlaced() throws IOException {
        GltfSamples manyTriangles = new GltfSamples()
                .view(new byte[30_000])
                .accessor("'bufferView': 1, 'componentType': 5121, 'count': 30000, 'type': 'SCALAR'")
                .primitive("indices", "1")
                .set("/nodes", list(1001, node -> "{'mesh': 0}"));
        GltfSamples manyParts = new GltfSamples()
                .set("/meshes/0/primitives", list(400, primitive -> "{'attributes': {'POSITION': 0}}"))
                .set("/nodes", list(400, node -> "{'mesh': 0}"));

        assertRefused(manyTriangles.write(folder), "10 million triangles", "each time");
        assertRefused(manyParts.write(folder), "100000 parts", "each time");
    }

    @ParameterizedTest
    @CsvSource({"png, 8000, claims 8000x8000", "jpg, 8000, claims 8000x8000", "png, 9000, over 8192 pixels"})
    void anImageCannotClaimMorePixelsThanItsBytesHold(String format, int side, String words) throws IOException {
        Path image = folder.resolve("t." + format);
        ImageIO.write(new BufferedImage(257, 257, BufferedImage.TYPE_INT_RGB), format, image.toFile());
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(image));
        IntStream.range(0, 200).filter(at -> bytes.getInt(at) == 257).forEach(at -> bytes.putInt(at, side));
        IntStream.range(0, 200)
                .filter(at -> bytes.getShort(at) == (short) 0xFFC0)
                .forEach(at -> bytes.putShort(at + 5, (short) side).putShort(at + 7, (short) side));
        Files.write(image, bytes.array());

        assertRefused(new GltfSamples().textured("t." + format).write(folder), "'t." + format + "'", words);
    }

    @Test
    void texturesAreCountedTogetherBeforeAnyIsDecoded() throws IOException {
        Path image = folder.resolve("t.png");
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_BINARY), "png", image.toFile());
        ByteBuffer bytes = ByteBuffer.wrap(Arrays.copyOf(Files.readAllBytes(image), 10_000));
        Files.write(image, bytes.putInt(16, 8192).putInt(20, 8192).array());
        GltfSamples file = new GltfSamples()
                .set("/images", Collections.nCopies(17, "{'uri': 't.png'}").toString())
                .set("/textures", list(17, index -> "{'source': " + index + "}"))
                .set("/materials", list(17, index -> "{'normalTexture': {'index': " + index + "}}"))
                .set(
                        "/meshes/0/primitives",
                        list(17, index -> "{'attributes': {'POSITION': 0}, 'material': " + index + "}"));

        assertRefused(file.write(folder), "1024 megapixels");
    }
}
