package spindrift.sky.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.math.Vec2;

class WeatherMapTest {
    private static final Weather CALM = Weather.dry(6, 270, 0.3);

    @ParameterizedTest
    @CsvSource({"0, 1013", "0.25, 1003.5", "0.9, 978.8", "1, 975"})
    void pressureAtTheEyeFallsBy38HpaAtFullIntensity(double intensity, double pressureHpa) {
        assertThat(map(cell(0, intensity)).at(Vec2.ZERO).pressureHpa()).isCloseTo(pressureHpa, within(1e-9));
    }

    @Test
    void aStormBringsWindCloudRainAndDarknessOnlyWithinItsRange() {
        StormCell cell = cell(0, 1);
        Weather under = map(cell).at(cell.rainCentreM());

        assertThat(under.windSpeedMps()).isGreaterThan(17);
        assertThat(under.cloudCover()).isCloseTo(1, within(1e-9));
        assertThat(under.rain()).isGreaterThan(0.9);
        assertThat(under.tint().r()).isLessThan(CALM.tint().r());
        for (int bearing = 0; bearing < 360; bearing += 10) {
            Vec2 outside = Vec2.ofBearing(bearing).times(StormCell.reachM(cell.radiusM()) + 1);
            assertThat(map(cell).at(outside)).isEqualTo(CALM);
            assertThat(cell.rainAt(outside)).isZero();
        }
    }

    @Test
    void theWindCirculatesAnticlockwiseAndInwardsAroundTheEye() {
        double circulationMps = 0;
        for (int bearing = 0; bearing < 360; bearing += 10) {
            Vec2 out = Vec2.ofBearing(bearing);
            Vec2 wind = map(cell(0, 1)).at(out.times(1500)).windMps();
            assertThat(wind.dot(Vec2.ofBearing(bearing - 90))).isGreaterThan(0.6 * wind.length());
            circulationMps += wind.dot(Vec2.ofBearing(bearing - 90)) / 36;
            assertThat(wind.dot(out)).isLessThan(0.1 * wind.length());
        }
        assertThat(circulationMps).isGreaterThan(15);
    }

    @Test
    void cellsJoinWithNoCreaseAndNeverPassFullIntensity() {
        StormCell west = cell(-3000, 0.9);
        StormCell east = cell(3000, 0.9);
        double[] joined = IntStream.rangeClosed(-1200, 1200)
                .mapToDouble(step -> map(west, east).at(new Vec2(10 * step, 0)).storm())
                .toArray();

        for (int i = 1; i < joined.length - 1; i++) {
            Vec2 here = new Vec2(10 * (i - 1200), 0);
            assertThat(joined[i]).isBetween(Math.max(west.intensityAt(here), east.intensityAt(here)) - 1e-12, 1.0);
            // The greater of the two would bend by 0.004 where they meet.
            assertThat(joined[i - 1] - 2 * joined[i] + joined[i + 1]).isCloseTo(0, within(1e-4));
        }
        assertThat(joined[1200]).isGreaterThan(west.intensityAt(Vec2.ZERO) + 0.1);
        assertThat(map(cell(0, 1), cell(0, 1), cell(0, 1)).at(Vec2.ZERO).storm())
                .isEqualTo(1);
    }

    @Test
    void pinnedValuesAreUnchangedAndPressureStillFalls() {
        WeatherMap pinned =
                new WeatherMap(CALM, List.of(cell(0, 1)), new WeatherMap.Pinned(true, true, true, true), Fog.NONE);
        assertThat(pinned.at(new Vec2(500, 500))).isEqualTo(new Weather(6, 270, 0.3, 0, 1));
    }

    private static StormCell cell(double xM, double intensity) {
        return new StormCell(1, new Vec2(xM, 0), new Vec2(0, 1), 3000, intensity, 1);
    }

    private static WeatherMap map(StormCell... cells) {
        return new WeatherMap(CALM, List.of(cells), WeatherMap.Pinned.NOTHING, Fog.NONE);
    }
}
