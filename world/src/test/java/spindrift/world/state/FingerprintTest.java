package spindrift.world.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.build.Build;
import spindrift.core.build.SourceHash;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.film.source.Fingerprint;
import spindrift.world.scene.Films;
import spindrift.world.scene.WeatherSpec;

class FingerprintTest {
    private static final RenderSettings SETTINGS = RenderSettings.of(new FrameSize(64, 36), Quality.STANDARD);

    @Test
    void changesWithEachOfTheFourThingsThatPixelsDependOn() {
        Fingerprint base = Fingerprint.of(state(1), SETTINGS, "llvmpipe 22.3");

        assertThat(Fingerprint.of(state(1), SETTINGS, "llvmpipe 22.3").hash()).isEqualTo(base.hash());
        assertThat(Stream.of(
                                base,
                                Fingerprint.of(state(2), SETTINGS, base.device()),
                                Fingerprint.of(
                                        state(1),
                                        RenderSettings.of(new FrameSize(36, 64), Quality.STANDARD),
                                        base.device()),
                                Fingerprint.of(
                                        state(1), RenderSettings.of(SETTINGS.size(), Quality.DRAFT), base.device()),
                                Fingerprint.of(
                                        state(1),
                                        new RenderSettings(SETTINGS.size(), Quality.STANDARD, 2),
                                        base.device()),
                                Fingerprint.of(state(1), SETTINGS, "llvmpipe 26.2"),
                                new Fingerprint(base.state(), SETTINGS, "another build", base.device()))
                        .map(Fingerprint::hash))
                .doesNotHaveDuplicates();
    }

    @Test
    void theBuildIsTheHashOfThisCheckout() throws IOException {
        assertThat(Build.hash()).isEqualTo(SourceHash.of(Path.of(System.getProperty("spindrift.root"))));
    }

    @Test
    void theBuildDependsOnTheRenderingSourcesAlone(@TempDir Path folder) throws IOException {
        String hash = SourceHash.of(checkout(folder.resolve("here"), "void main() {}\n"));
        Path elsewhere = checkout(folder.resolve("there"), "void main() {}\r\n");
        Files.writeString(elsewhere.resolve("sky/src/main/pass.frag~"), "an editor's backup");
        Files.writeString(elsewhere.resolve("sky/notes.md"), "no source");

        assertThat(SourceHash.of(elsewhere)).isEqualTo(hash);
        assertThat(SourceHash.of(checkout(folder.resolve("edited"), "void main() { }\n")))
                .isNotEqualTo(hash);
    }

    private static Path checkout(Path root, String shader) throws IOException {
        for (String module : List.of("engine", "sky", "ocean", "terrain", "world")) {
            Files.createDirectories(root.resolve(module).resolve("src/main"));
        }
        Files.writeString(root.resolve("sky/src/main/pass.frag"), shader);
        return root;
    }

    private static WorldState state(long seed) {
        return new WorldSource(Films.film(seed, Films.scene(Films.NOON, WeatherSpec.FAIR), Films.shot("a", 0, 1)))
                .stateAt(0);
    }
}
