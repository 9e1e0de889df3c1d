package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A model warns of each part that is not drawn, and gives no warning otherwise. */
class UnusedPartsTest {
    @TempDir
    Path folder;

    private String warning(GltfSamples file) throws IOException {
        return GltfFile.read(file.write(folder)).warning().orElse("nothing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /extensionsUsed               | ['EXT_mesh_gpu_instancing']  | the extension EXT_mesh_gpu_instancing
            /extensionsUsed               | ['KHR_texture_transform', 'KHR_xmp_json_ld'] | nothing
            /meshes/0/weights             | [0, 1]                       | morph targets
            /meshes/0/weights             | [0, 0]                       | nothing
            /animations                   | [{'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'weights'}}]}] | morph targets
            /meshes/0/primitives          | [{'attributes': {'POSITION': 0}}, {'attributes': {'POSITION': 0}, 'mode': 0}] | points and lines
            /materials/0/occlusionTexture | {'index': 0}                 | occlusion maps
            /materials/0/alphaMode        | 'BLEND'                      | blended alpha
            /materials/0/emissiveFactor   | [2, 0, 0]                    | emissiveFactor values outside
            /materials/0/emissiveFactor   | [1.00000012, 0, 0]           | nothing
            /nodes/0/rotation             | [0, 90, 0]                   | a rotation of 3 numbers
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
        assertThat(warning(file.set("/textures", "[{}]"))).contains("no PNG or JPEG image");
    }
}
