package spindrift.ocean.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.ground.SeabedSample;
import spindrift.core.math.Vec2;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;

class ShoalingTest {
    private static SeaState wind(double speedMps) {
        return new SeaState(speedMps, 250, 3e5, 1, Swell.NONE);
    }

    @Test
    void wavesAreUndampedInTheOpenSeaAndZeroAtTheWaterline() {
        for (double heightM : new double[] {0, 0.5, 12}) {
            Shoaling shoaling = new Shoaling(heightM, 0);
            for (Cascade cascade : Cascade.ALL) {
                assertThat(shoaling.attenuation(cascade, SeabedSample.OPEN)).isCloseTo(1, within(1e-12));
                assertThat(shoaling.attenuation(cascade, new SeabedSample(500, 0)))
                        .isCloseTo(1, within(1e-12));
                assertThat(shoaling.attenuation(cascade, new SeabedSample(0, 0)))
                        .isZero();
                assertThat(shoaling.attenuation(cascade, new SeabedSample(-3, 0)))
                        .isZero();
                assertThat(shoaling.attenuation(cascade, new SeabedSample(5, 1)))
                        .isLessThan(shoaling.attenuation(cascade, new SeabedSample(5, 0)));
            }
        }
    }

    @Test
    void noTroughOfAGaleReachesTheBedAndLandIsLeftDry() {
        WaterSurface gale = new WaterSurface(3, wind(22), 100);
        for (int step = 0; step < 150; step++) {
            Vec2 restM = new Vec2(13 * step, 7 * step);
            double depthM = 0.5 + step % 10;

            assertThat(gale.displacement(restM, new SeabedSample(depthM, 0)).y())
                    .isGreaterThan(-depthM);
            assertThat(gale.displacement(restM, new SeabedSample(-1, 0)).length())
                    .isZero();
        }
    }

    @Test
    void theSwashIsGentleAndRunsTowardsTheBeach() {
        DoubleUnaryOperator crestS = depthM -> IntStream.range(0, 750)
                .mapToObj(step -> new Shoaling(2, step / 100.0))
                .max(Comparator.comparingDouble(at -> at.swashM(new SeabedSample(depthM, 0), Vec2.ZERO)))
                .orElseThrow()
                .actionS();
        DoubleSummaryStatistics lifts = IntStream.range(0, 750)
                .mapToDouble(step -> new Shoaling(2, step / 100.0).swashM(new SeabedSample(0, 0), Vec2.ZERO))
                .summaryStatistics();

        assertThat(lifts.getMax()).isBetween(0.05, 0.2);
        assertThat(lifts.getAverage()).isCloseTo(0, within(0.001));
        assertThat((7.5 + crestS.applyAsDouble(0.2) - crestS.applyAsDouble(0.3)) % 7.5)
                .isBetween(0.3, 1.5);
    }
}
