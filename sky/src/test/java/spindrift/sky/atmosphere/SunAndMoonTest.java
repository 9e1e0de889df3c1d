package spindrift.sky.atmosphere;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.math.Vec3;

class SunAndMoonTest {
    private static final double HOUR_S = 3600;

    @Test
    void dayTwilightAndNightSumTo1AndChangeSmoothlyThroughADay() {
        DayPhase before = DayPhase.of(Sun.directionAt(-10));
        for (int skyS = 0; skyS < 24 * HOUR_S; skyS += 10) {
            DayPhase parts = DayPhase.of(Sun.directionAt(skyS));
            assertThat(parts.blend(1, 1, 1)).isCloseTo(1, within(1e-12));
            assertThat(Math.min(parts.day(), Math.min(parts.twilight(), parts.night())))
                    .isNotNegative();
            assertThat(parts.blend(0, 1, 2)).isCloseTo(before.blend(0, 1, 2), within(0.01));
            before = parts;
        }
        assertThat(DayPhase.of(Sun.directionAt(12 * HOUR_S))).isEqualTo(new DayPhase(1, 0, 0));
        assertThat(DayPhase.of(Sun.directionAt(18.2 * HOUR_S))).isEqualTo(new DayPhase(0, 1, 0));
        assertThat(DayPhase.of(Sun.directionAt(0))).isEqualTo(new DayPhase(0, 0, 1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-3, -1, -0.9, -0.4, 0, 0.25, 0.7, 1, 8})
    void theVisibleFractionOfADiscIsTheAreaOfItsStripsAboveTheEdge(double radii) {
        int strips = 20_000;
        double area = IntStream.range(0, strips)
                .mapToDouble(strip -> 2 * (strip + 0.5) / strips - 1)
                .filter(height -> height + radii > 0)
                .map(height -> 2 * Math.sqrt(1 - height * height) * 2 / strips)
                .sum();

        assertThat(Sun.visibleFraction(radii)).isCloseTo(area / Math.PI, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0.125, 0.1464466", "0.25, 0.5", "0.5, 1", "0.75, 0.5", "1, 0"})
    void theMoonsAngleFromTheSunMatchesItsLitFraction(double phase, double litShare) {
        SunAndMoon sunAndMoon = SunAndMoon.of(Sun.directionAt(15 * HOUR_S), phase);

        assertThat(sunAndMoon.moonLitFraction()).isCloseTo(litShare, within(1e-6));
        assertThat((1 - sunAndMoon.sun().dot(sunAndMoon.moon())) / 2).isCloseTo(litShare, within(1e-6));
    }

    @Test
    void aFullMoonIsOppositeASunThatIsPlacedAnywhere() {
        for (int bearing = 0; bearing < 360; bearing += 45) {
            Vec3 sun = Vec3.ofBearing(bearing, bearing / 4.0 - 40);
            assertThat(SunAndMoon.of(sun, 0.5).moon().plus(sun).length()).isLessThan(1e-9);
            assertThat(SunAndMoon.of(sun, 0).moon().minus(sun).length()).isLessThan(1e-9);
        }
    }

    @Test
    void theFirstQuarterIsDueSouthAtSunsetAndAMonthIs29AndAHalfDays() {
        assertThat(SunAndMoon.of(Sun.directionAt(18 * HOUR_S), 0.25)
                        .moon()
                        .flat()
                        .bearingDeg())
                .isCloseTo(180, within(1e-6));
        assertThat(SunAndMoon.phaseAt(29.5306 * 24 * HOUR_S)).isCloseTo(SunAndMoon.phaseAt(0), within(1e-5));
        assertThat(SunAndMoon.phaseAt(7.38265 * 24 * HOUR_S)).isCloseTo(SunAndMoon.phaseAt(0) + 0.25, within(1e-5));
    }
}
