package spindrift.sky.atmosphere;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;

class AtmosphereTest {
    private static final Atmosphere STANDARD = new Atmosphere(1);

    private static SkyLighting at(double hour, double cover) {
        WeatherMap weather = new WeatherMap(Weather.dry(6, 270, cover), List.of(), WeatherMap.Pinned.NOTHING, Fog.NONE);
        return SkyLighting.of(STANDARD, SunAndMoon.of(Sun.directionAt(3600 * hour), 0), weather, Vec3.ZERO);
    }

    /** The expected values are Hillaire's medium, integrated independently. */
    @ParameterizedTest
    @CsvSource({"90, 0.940, 0.868, 0.762", "5, 0.544, 0.250, 0.064"})
    void sunlightAtSeaLevelIsTheStandardAtmospheres(double elevationDeg, double red, double green, double blue) {
        Rgb passed = STANDARD.sunlightAt(0, Math.sin(Math.toRadians(elevationDeg)));

        assertThat(new double[] {passed.r(), passed.g(), passed.b()})
                .containsExactly(new double[] {red, green, blue}, within(0.003));
    }

    @ParameterizedTest
    @CsvSource({"6, 90, 0", "12, 180, 55", "18, 270, 0", "84, 180, 55", "-6, 270, 0"})
    void theSunCrossesFromEastToWest(double hour, double bearingDeg, double elevationDeg) {
        assertThat(Sun.directionAt(3600 * hour)
                        .minus(Vec3.ofBearing(bearingDeg, elevationDeg))
                        .length())
                .isLessThan(1e-9);
    }

    @Test
    void highCloudKeepsTheSunAfterItHasSetAtSea() {
        SkyLighting dusk = at(18.08, 0);

        assertThat(dusk.sun().lightAt(STANDARD, 0)).isEqualTo(Rgb.BLACK);
        assertThat(dusk.sun().lightAt(STANDARD, 3000).r())
                .isGreaterThan(0.1)
                .isGreaterThan(5 * dusk.sun().lightAt(STANDARD, 3000).g());
    }

    @Test
    void theMiddaySkyIsBlueAndGivesAboutATenthOfTheLight() {
        SkyLighting noon = at(12, 0);
        Rgb skylight = new SkyTable(noon, 1).means().skylight();

        assertThat(skylight.b()).isGreaterThan(2 * skylight.r());
        assertThat(Math.PI
                        * skylight.luminance()
                        / (noon.sun().lightAt(STANDARD, 0).luminance()
                                * noon.sun().direction().y()))
                .isBetween(0.06, 0.2);
    }

    @Test
    void lightFallsAllAfternoonAndNeverQuiteGoesOut() {
        List<Double> levels = DoubleStream.of(16.5, 17.5, 18, 18.4, 19, 24)
                .mapToObj(
                        hour -> new SkyTable(at(hour, 0), 1).means().skylight().luminance())
                .toList();

        assertThat(levels).isSortedAccordingTo(Comparator.reverseOrder()).allMatch(level -> level > 0);
    }

    /** Returns one source's light in the sky, 30 degrees up in the north. */
    private static Rgb northernSky(SkyLighting light, CelestialLight source) {
        return new SkyTableRow(light, source, new AtmosphereRay(1, 0.5))
                .addTo(new float[4], new float[4], 0, List.of(Vec2.ofBearing(0)), Rgb.WHITE);
    }

    /** In a time-lapse of a day in 24 s, frames are two minutes apart. */
    @ParameterizedTest
    @CsvSource({"0, 0", "0.5, 0", "0.25, 1", "0.75, 0.6"})
    void theLightOfTheSkyChangesGentlyThroughTheWholeDay(double moonPhase, double cover) {
        WeatherMap weather = new WeatherMap(Weather.dry(6, 270, cover), List.of(), WeatherMap.Pinned.NOTHING, Fog.NONE);
        double[] levels = IntStream.rangeClosed(0, 720)
                .mapToObj(step -> SunAndMoon.of(Sun.directionAt(120 * step), moonPhase))
                .map(sunAndMoon -> SkyLighting.of(STANDARD, sunAndMoon, weather, Vec3.ZERO))
                .mapToDouble(light -> Stream.of(light.sun(), light.moon())
                        .map(source -> northernSky(light, source))
                        .reduce(light.glow().evenAt(0.5).times(1 - light.overcast()), Rgb::plus)
                        .luminance())
                .toArray();

        for (int step = 1; step < levels.length; step++) {
            assertThat(levels[step] / levels[step - 1]).as("step %d", step).isBetween(1 / 1.2, 1.2);
        }
    }
}
