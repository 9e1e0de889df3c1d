package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A valid file with no triangles to show loads, and its warning says why nothing is drawn. */
class EmptyModelTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /materials                  | [{'alphaMode': 'MASK', 'alphaCutoff': 2}] | under the cutoff
            /nodes                      | [{}] | meshes that no node shows
            """)
    void itLoadsWithTheReason(String pointer, String value, String reason) throws IOException {
        GltfModel model = GltfFile.read(new GltfSamples().set(pointer, value).write(folder));

        assertThat(model.submeshes()).isEmpty();
        assertThat(model.warning().orElseThrow()).contains("nothing is drawn", reason);
    }

    @Test
    void theSmallestValidFileLoads() throws IOException {
        Path file = Files.writeString(folder.resolve("empty.gltf"), "{\"asset\": {\"version\": \"2.0\"}}");

        assertThat(GltfFile.read(file).warning()).hasValue("shows no triangles, so nothing is drawn.");
    }
}
