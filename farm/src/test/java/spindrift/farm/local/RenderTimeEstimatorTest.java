package spindrift.farm.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.farm.artifact.TimingLog;

class RenderTimeEstimatorTest {
    private static TimingLog.Entry frame(double megasamples, double seconds) {
        return new TimingLog.Entry("", seconds, megasamples, "", "");
    }

    @Test
    void moreSamplesNeverTakeLessTime() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            RenderTimeEstimator times = new RenderTimeEstimator(IntStream.range(0, random.nextInt(12))
                    .mapToObj(index -> frame(Math.scalb(1.0, random.nextInt(12) - 6), 30 * random.nextDouble()))
                    .toList());

            assertThat(IntStream.range(-20, 20).mapToObj(power -> times.secondsFor(Math.pow(2, power / 2.0))))
                    .isSorted();
        }
    }

    @Test
    void aMeasuredSizeTakesItsMedianAndOthersLieBetween() {
        RenderTimeEstimator times =
                new RenderTimeEstimator(List.of(frame(1, 2), frame(1, 40), frame(1, 3), frame(9, 11)));

        assertThat(Stream.of(1.0, 5.0, 9.0).map(times::secondsFor)).containsExactly(3.0, 7.0, 11.0);
    }

    @Test
    void oneColdStillHardlyMovesTheEstimateForManyLargerFrames() {
        List<TimingLog.Entry> entries = new ArrayList<>(Collections.nCopies(99, frame(8, 4)));
        entries.add(frame(0.2, 24));

        assertThat(new RenderTimeEstimator(entries).secondsFor(8)).isBetween(4.0, 4.3);
    }
}
