package spindrift.sky.lightning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.time.Time;
import spindrift.sky.weather.StormCell;

class StrikeTest {
    private static final int DAY_S = 86_400;

    @Test
    void aStrikeHasOneToThreeStrokesAndIsDarkBeforeAndAfter() {
        List<Strike> strikes =
                LongStream.range(0, 300).mapToObj(StrikeTest::strike).toList();

        assertThat(strikes.stream().map(strike -> strike.strokes().size()).distinct())
                .containsExactlyInAnyOrder(1, 2, 3);
        assertThat(strikes).allSatisfy(strike -> {
            Time over = strike.at().plus(Strike.MAX_DURATION);
            assertThat(strike.strengthAt(strike.at().minus(new Time(1)), Time.ZERO))
                    .isZero();
            assertThat(strike.strengthAt(strike.at(), strike.at())).isEqualTo(1);
            assertThat(strike.strengthAt(over, over)).isZero();
        });
    }

    /** A step of 100 s is the fastest action at the lowest frame rate, and the least is 1000 fps at a quarter speed. */
    @ParameterizedTest
    @ValueSource(doubles = {100, 1, 1 / 24.0, 1 / 30.0, 0.001, 0.00025})
    void noStrokeIsLostBetweenTwoFrames(double stepS) {
        for (long seed = 0; seed < 100; seed++) {
            Strike strike = strike(seed);
            for (Strike.Stroke stroke : strike.strokes()) {
                double frame = Math.ceil((strike.at().seconds() + stroke.afterS()) / stepS);
                double shown = strike.strengthAt(Time.ofSeconds(frame * stepS), Time.ofSeconds((frame - 1) * stepS));
                assertThat(shown).isBetween(stroke.strength(), 1.0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 4", "1, 3, 12", "1, 15, 60", "0.725, 1, 2", "0.45, 15, 0", "1, 0, 0"})
    void aCellsRateFollowsItsIntensity(double intensity, double lightning, double perMinute) {
        assertThat(aDayOf(cell(1, intensity, lightning)).size() / 1440.0).isCloseTo(perMinute, withinPercentage(5));
    }

    @Test
    void strikesFallUnderTheirCellAtTimesSetByItsSeed() {
        StormCell cell = cell(1, 1, 1);
        List<Time> times = aDayOf(cell).stream().map(Strike::at).toList();

        assertThat(aDayOf(cell)).allMatch(strike -> cell.intensityAt(strike.groundPointM()) > 0.5);
        assertThat(aDayOf(cell(2, 1, 1)).stream().map(Strike::at).filter(Set.copyOf(times)::contains))
                .isEmpty();
        assertThat(times.stream().map(time -> (long) time.seconds())).doesNotHaveDuplicates();
        assertThat(Set.copyOf(times)
                        .containsAll(
                                aDayOf(cell(1, 0.8, 1)).stream().map(Strike::at).toList()))
                .isTrue();
    }

    private static Strike strike(long seed) {
        return new Strike(seed, Time.ofSeconds(1000 + Hash.unit(Hash.of(seed, "at"))), Vec2.ZERO);
    }

    private static StormCell cell(long seed, double intensity, double lightning) {
        return new StormCell(seed, new Vec2(5000, -900), new Vec2(0, 1), 3000, intensity, lightning);
    }

    private static List<Strike> aDayOf(StormCell cell) {
        return LongStream.range(0, DAY_S)
                .mapToObj(second -> StrikeSchedule.in(second, cell))
                .flatMap(Optional::stream)
                .toList();
    }
}
