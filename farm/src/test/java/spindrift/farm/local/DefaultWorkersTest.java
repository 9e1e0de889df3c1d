package spindrift.farm.local;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.FrameSize;

class DefaultWorkersTest {
    @ParameterizedTest
    @CsvSource({
        // frames, width, cores, gigabytes, workers
        "900, 3840, 2, 64, 1",
        "900, 3840, 7, 64, 1",
        "900, 3840, 8, 64, 2",
        "900, 3840, 16, 64, 4",
        "900, 3840, 16, 16, 2",
        "900, 3840, 16, 4, 1",
        "900, 640, 16, 16, 4",
        "59, 640, 16, 64, 1"
    })
    void areLimitedByCoresMemoryAndFrames(long frames, int width, int cores, long gigabytes, int workers) {
        FrameSize size = new FrameSize(width, width * 9 / 16);

        assertThat(DefaultWorkers.count(frames, size, cores, gigabytes * 1_000_000_000))
                .isEqualTo(workers);
    }
}
