package spindrift.ocean.surface;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;

class WaveComponentsTest {
    @Test
    void skippingLowWavesGivesTheSameLargestWavesAsComputingThemAll() {
        Random random = new Random(18);
        for (int trial = 0; trial < 40; trial++) {
            Swell swell = trial % 3 == 0
                    ? Swell.NONE
                    : new Swell(random.nextDouble(0, 4), random.nextDouble(4, 18), random.nextDouble(0, 360));
            SeaState sea = new SeaState(
                    40 * Math.pow(random.nextDouble(), 2),
                    45 * random.nextInt(8),
                    Math.pow(10, random.nextDouble(2, 6)),
                    random.nextDouble(0, 2),
                    swell);

            assertThat(WaveComponents.largestOf(sea, 400))
                    .as("%s", sea)
                    .isEqualTo(WaveComponents.of(sea).largest(400));
        }
    }
}
