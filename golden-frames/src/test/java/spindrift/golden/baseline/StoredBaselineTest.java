package spindrift.golden.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.image.PngReader;

/** Opens a baseline that a release wrote. The sample never changes: a new version adds one. */
class StoredBaselineTest {
    @Test
    void aBaselineOpensWithItsRecord() {
        Path baselines = Path.of(System.getProperty("spindrift.root"), "test/src/test/resources/stored/baselines");

        assertThat(Baseline.allIn(baselines)).singleElement().satisfies(baseline -> {
            assertThat(PngReader.read(baseline.picture()).size()).isEqualTo(new FrameSize(64, 36));
            assertThat(baseline.provenance().orElseThrow().toString()).contains("llvmpipe", "Mesa 22.3.6");
            assertThat(baseline.hasScript()).isTrue();
        });
    }
}
