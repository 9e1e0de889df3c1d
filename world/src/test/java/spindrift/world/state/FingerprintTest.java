package spindrift.world.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
        Fingerprint base = new Fingerprint(state(1).hash(), SETTINGS, "a build", "llvmpipe 22.3");

        assertThat(new Fingerprint(state(1).hash(), SETTINGS, "a build", "llvmpipe 22.3").hash())
                .isEqualTo(base.hash());
        assertThat(Stream.of(
                                base,
                                new Fingerprint(state(2).hash(), SETTINGS, "a build", base.device()),
                                new Fingerprint(
                                        state(1).hash(),
                                        RenderSettings.of(new FrameSize(36, 64), Quality.STANDARD),
                                        "a build",
                                        base.device()),
                                new Fingerprint(
                                        state(1).hash(),
                                        RenderSettings.of(SETTINGS.size(), Quality.DRAFT),
                                        "a build",
                                        base.device()),
                                new Fingerprint(
                                        state(1).hash(),
                                        new RenderSettings(SETTINGS.size(), Quality.STANDARD, 2),
                                        "a build",
                                        base.device()),
                                new Fingerprint(state(1).hash(), SETTINGS, "a build", "llvmpipe 26.2"),
                                new Fingerprint(base.state(), SETTINGS, "another build", base.device()))
                        .map(Fingerprint::hash))
                .doesNotHaveDuplicates();
    }

    private static WorldState state(long seed) {
        return new WorldSource(Films.film(seed, Films.scene(Films.NOON, WeatherSpec.FAIR), Films.shot("a", 0, 1)))
                .stateAt(0);
    }
}
