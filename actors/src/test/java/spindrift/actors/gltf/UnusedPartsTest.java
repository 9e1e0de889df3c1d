package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.asset.Asset;

/** A model warns of each part that is not drawn, and gives no warning otherwise. */
class UnusedPartsTest {
    @TempDir
    Path folder;

    private String warning(GltfSamples file) throws IOException {
        return GltfFile.read(file.write(folder)).warning().orElse("nothing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /extensionsUsed               | ['KHR_node_visibility']      | the extension KHR_node_visibility
            /extensionsRequired           | ['KHR_materials_clearcoat']  | the extension KHR_materials_clearcoat
            /extensionsUsed               | ['KHR_texture_transform', 'KHR_xmp_json_ld'] | nothing
            /animations                   | [{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}]}] | morph weights that do not fit
            /meshes                       | [{'weights': [1], 'primitives': [{'attributes': {'POSITION': 0}, 'targets': [{'COLOR_0': 0}]}]}] | changes to texture coordinates and colours
            /materials/0/occlusionTexture | {'index': 0}                 | an occlusion map
            /materials/0/alphaMode        | 'BLEND'                      | nothing
            /materials                    | [{'alphaMode': 'MASK', 'alphaCutoff': 2}] | its alpha is under the cutoff
            /materials/0/extensions       | {'KHR_materials_transmission': {'transmissionFactor': 1}} | the blur behind rough glass
            /materials/0/emissiveFactor   | [2, 0, 0]                    | emissiveFactor values outside
            /materials/0/emissiveFactor   | [1.00000012, 0, 0]           | nothing
            /nodes/0/rotation             | [0, 90, 0]                   | the rotation of 3 numbers
            /scenes                       | [{'nodes': [0]}, {}]         | scenes other than scene 0
            """)
    void anUnusedPartIsNamed(String pointer, String value, String words) throws IOException {
        assertThat(warning(new GltfSamples().set(pointer, value))).contains(words);
    }

    @Test
    void aTextureWithNoImageOrWithOnlyItsStartIsNamed() throws IOException {
        Path jpeg = folder.resolve("t.jpg");
        ImageIO.write(new BufferedImage(128, 128, BufferedImage.TYPE_INT_RGB), "jpeg", jpeg.toFile());
        GltfSamples file = new GltfSamples().textured("t.jpg");
        assertThat(warning(file)).isEqualTo("nothing");

        Files.write(jpeg, Arrays.copyOf(Files.readAllBytes(jpeg), (int) Files.size(jpeg) - 100));

        assertThat(warning(file)).contains("'t.jpg'", "cut short");
        assertThat(warning(file.set("/textures", "[{}]"))).contains("no PNG, JPEG, WebP or KTX2 image");
    }

    private static GltfSamples occluded(String image) throws IOException {
        return new GltfSamples()
                .textured("hull.png")
                .set("/images", "[{'uri': 'hull.png'}, " + image + "]")
                .set("/textures", "[{'source': 0}, {'source': 1}]")
                .set("/materials/0/occlusionTexture", "{'index': 1}");
    }

    @Test
    void anOcclusionMapOverTheSizeLimitLeavesRoomForTheOtherFiles() throws IOException {
        GltfWriter.png(folder.resolve("hull.png"), 0xff010203);
        try (RandomAccessFile large =
                new RandomAccessFile(folder.resolve("ao.png").toFile(), "rw")) {
            large.setLength((GltfFile.MAX_MIB + 1L) << 20);
        }

        assertThat(warning(occluded("{'uri': 'ao.png'}"))).contains("an occlusion map", "over 128 MiB");
    }

    @Test
    void aModelIsDecodedAgainWithoutTheMissingBufferOfItsOcclusionMap() throws IOException {
        GltfWriter.png(folder.resolve("hull.png"), 0xff010203);
        GltfSamples file = occluded("{'bufferView': 1}").view("00").set("/buffers/1/uri", "'ao.bin'");
        Asset saved = GltfFile.read(file.write(folder)).asset();
        // This takes its place as the model that was decoded last.
        GltfFile.read(new GltfSamples().write(folder));

        assertThat(GltfModel.of(saved).warning().orElseThrow()).contains("an occlusion map", "'ao.bin'");
    }
}
