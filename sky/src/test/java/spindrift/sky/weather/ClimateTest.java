package spindrift.sky.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec2;

class ClimateTest {
    private static final double HOUR_S = 3600;

    @Property(seed = "1", tries = 30)
    void theWindsRunIsTheIntegralOfTheWind(
            @ForAll long seed, @ForAll @DoubleRange(min = -1e8, max = 1e8) double fromS) {
        Climate climate = new Climate(seed);
        Vec2 sumM = Vec2.ZERO;
        for (int minute = 0; minute < 1200; minute++) {
            sumM = sumM.plus(climate.windMps(fromS + 60 * minute + 30).times(60));
        }
        Vec2 runM = climate.windRunM(fromS + 20 * HOUR_S).minus(climate.windRunM(fromS));

        assertThat(runM.length()).isGreaterThan(100_000);
        assertThat(runM.minus(sumM).length()).isLessThan(1);
    }

    @Test
    void fogIsDensestAt0400AndGoneAllAfternoon() {
        Climate climate = new Climate(3);
        int foggyNights = 0;
        for (int day = -50; day < 50; day++) {
            double midnightS = 24 * HOUR_S * day;
            double[] byMinute = IntStream.range(-12 * 60, 12 * 60)
                    .mapToDouble(minute -> climate.fog(midnightS + 60 * minute, Vec2.ZERO))
                    .toArray();
            double at0400 = byMinute[16 * 60];
            assertThat(Arrays.stream(byMinute).max()).hasValue(at0400);
            assertThat(Arrays.copyOfRange(byMinute, 0, 8 * 60)).containsOnly(0);
            assertThat(IntStream.range(1, byMinute.length))
                    .allMatch(i -> Math.abs(byMinute[i] - byMinute[i - 1]) < 0.005);
            foggyNights += at0400 > 0 ? 1 : 0;
        }
        assertThat(foggyNights).isBetween(25, 60);
    }

    @Test
    void fogIsAsLikelyUnderAStormAsAwayFromOne() {
        Map<Boolean, Double> meanFog = IntStream.range(0, 6000)
                .boxed()
                .collect(Collectors.partitioningBy(
                        seed -> new StormField(seed)
                                .within(Vec2.ZERO, 0, 4 * HOUR_S).stream()
                                        .anyMatch(cell -> cell.intensityAt(Vec2.ZERO) > 0),
                        Collectors.averagingDouble(seed -> new Climate(seed).fog(4 * HOUR_S, Vec2.ZERO))));

        assertThat(meanFog.get(true)).isGreaterThan(0.1).isCloseTo(meanFog.get(false), within(0.03));
    }
}
