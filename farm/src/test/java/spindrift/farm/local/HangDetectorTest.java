package spindrift.farm.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;

class HangDetectorTest {
    /** An 8K draft frame has 33.2 million samples, so it may idle for 213 s and use 1,264 s of processor time. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a stopped process,        64,   36,   0,     false, 20",
        "a deadlock,               64,   36,   0.001, true,  180",
        "an endless loop,          64,   36,   1,     true,  601",
        "an 8K frame on a GPU,     7680, 4320, 0.001, true,  213",
        "an 8K frame in software,  7680, 4320, 2,     true,  633",
        "a very busy machine,      64,   36,   0.02,  false, 30001"
    })
    void aWorkerWithNoProgressIsGivenUpOnAfter(
            String what, int width, int height, double cores, boolean heardFrom, int seconds) {
        Duration before = Duration.ofHours(5);
        HangDetector detector =
                new HangDetector(RenderSettings.of(new FrameSize(width, height), Quality.DRAFT), before);
        int second = 1;
        while (second < 100_000
                && detector.secondPassed(before.plusMillis(Math.round(1000 * cores * second)), heardFrom)
                        .isEmpty()) {
            second++;
        }

        assertThat(second).isEqualTo(seconds);
    }
}
