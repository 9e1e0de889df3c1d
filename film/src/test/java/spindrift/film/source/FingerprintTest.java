package spindrift.film.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;

class FingerprintTest {
    private static final FrameSize SIZE = new FrameSize(64, 36);
    private static final RenderSettings SETTINGS = RenderSettings.of(SIZE, Quality.STANDARD);

    private static String hash(String state, RenderSettings settings, String code, String device) {
        return new Fingerprint(state, settings, code, device).hash();
    }

    @Test
    void changesWithEachOfTheFourThingsThatPixelsDependOn() {
        String base = hash("state", SETTINGS, "code", "device");

        assertThat(hash("state", RenderSettings.of(SIZE, Quality.STANDARD), "code", "device"))
                .isEqualTo(base);
        assertThat(List.of(
                        base,
                        hash("other", SETTINGS, "code", "device"),
                        hash("state", RenderSettings.of(new FrameSize(36, 64), Quality.STANDARD), "code", "device"),
                        hash("state", RenderSettings.of(SIZE, Quality.DRAFT), "code", "device"),
                        hash("state", new RenderSettings(SIZE, Quality.STANDARD, 2), "code", "device"),
                        hash("state", SETTINGS, "other", "device"),
                        hash("state", SETTINGS, "code", "other")))
                .doesNotHaveDuplicates();
    }
}
