package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.encoder.ffmpeg.Ffmpeg;

class HardwareTest {
    @ParameterizedTest
    @ValueSource(strings = {"libva.so", "libva-drm.so", "libdrm.so"})
    void theSystemsLibraryIsLoadedWhereThereIsOneAndTheJarsIsNot(String library) throws IOException {
        Ffmpeg.load();
        List<String> loaded = Files.readAllLines(Path.of("/proc/self/maps")).stream()
                .filter(line -> line.contains("/" + library))
                .map(line -> line.substring(line.indexOf('/')))
                .distinct()
                .toList();
        boolean installed = Stream.of("/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib")
                .anyMatch(folder -> Files.exists(Path.of(folder, library + ".2")));
        assertThat(loaded).singleElement().matches(path -> path.startsWith("/usr/lib") == installed);
    }

    @Test
    void nvencsRefusalNamesTheDriverThatItNeeds() {
        Ffmpeg.load();
        assertThatThrownBy(() -> Hardware.NVENC.check(-38, Codec.HEVC)).hasMessageContaining("driver 570 or later");
    }
}
