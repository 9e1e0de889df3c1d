package spindrift.sky.atmosphere;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Floats;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.math.Vec3;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;

class NightKeyTest {
    private static final Atmosphere AIR = new Atmosphere(1);

    private static SkyLighting at(double hour, double moonPhase) {
        return of(SunAndMoon.of(Sun.directionAt(3600 * hour), moonPhase));
    }

    private static SkyLighting of(SunAndMoon sunAndMoon) {
        WeatherMap weather = new WeatherMap(Weather.dry(6, 270, 0), List.of(), WeatherMap.Pinned.NOTHING, Fog.NONE);
        return SkyLighting.of(AIR, sunAndMoon, weather, Vec3.ZERO);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.07, 0.15, 0.25, 0.4, 0.5, 0.56, 0.65, 0.75, 0.93})
    void theLightsStayUpAllNightAndTurnSmoothly(double moonPhase) {
        double minute = 1.0 / 60;
        for (double hour = 18.25; hour < 29.75; hour += minute) {
            SkyLighting now = at(hour, moonPhase);
            SkyLighting next = at(hour + minute, moonPhase);

            assertThat(now.seaKey().direction().elevationDeg()).isBetween(5.0, 40.0);
            assertThat(now.seaKey().irradiance().luminance()).isGreaterThan(2);
            assertThat(now.seaKey().direction().distanceTo(next.seaKey().direction()))
                    .isLessThan(0.1);
            assertThat(now.cloudKeyDirection().distanceTo(next.cloudKeyDirection()))
                    .isLessThan(0.1);
            assertThat(NightFill.of(now)
                            .direction()
                            .distanceTo(NightFill.of(next).direction()))
                    .isLessThan(0.25);
            // Off the sun's path, every cloud would need more bakes.
            assertThat(Sun.polewardOf(now.cloudKeyDirection())).isCloseTo(0, within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {19, 22, 24, 28})
    void theKeyHasTheBearingOfAMoonThatIsUp(double hour) {
        SkyLighting sky = at(hour, 0.5);

        assertThat(sky.seaKey().direction().flat().bearingDeg())
                .isCloseTo(sky.moon().direction().flat().bearingDeg(), within(0.5));
    }

    @Test
    void withNoMoonTheKeyMovesFromTheSunsetToTheSunrise() {
        assertThat(at(18.3, 0).seaKey().direction().flat().bearingDeg()).isBetween(240.0, 275.0);
        assertThat(at(29.7, 0).seaKey().direction().flat().bearingDeg()).isBetween(85.0, 120.0);
        assertThat(at(18.3, 0).nightKey().glintGain()).isLessThan(0.001);
    }

    /** The afterglow takes some of the blue out of the horizon. */
    @ParameterizedTest
    @ValueSource(doubles = {18.1, 18.4, 18.8, 19.5, 24})
    void theSkyIsNowhereNegative(double hour) {
        SkyTable table = new SkyTable(at(hour, 0), 10);

        assertThat(Floats.min(table.sky())).isNotNegative();
        assertThat(Floats.min(table.haze())).isNotNegative();
    }

    @Test
    void aSunAndMoonPlacedAnywhereGiveUnitDirections() {
        for (int bearing = 0; bearing < 360; bearing += 45) {
            for (double elevation : new double[] {-90, -55, -20, -8, -3}) {
                for (double moonElevation : new double[] {-90, -10, 0, 35, 90}) {
                    SkyLighting sky = of(new SunAndMoon(
                            Vec3.ofBearing(bearing, elevation), Vec3.ofBearing(2 * bearing, moonElevation), 0.5));

                    assertThat(List.of(
                                    sky.seaKey().direction(),
                                    sky.cloudKeyDirection(),
                                    NightFill.of(sky).direction()))
                            .allMatch(direction -> Math.abs(direction.length() - 1) < 1e-9);
                }
            }
        }
    }
}
