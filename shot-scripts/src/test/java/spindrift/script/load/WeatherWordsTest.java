package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;
import static spindrift.script.load.Scripts.FIXED;
import static spindrift.script.load.Scripts.sample;
import static spindrift.script.load.Scripts.shot;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.sky.atmosphere.SunAndMoon;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.sky.weather.Weather;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.weather.MarineConditions;

class WeatherWordsTest {
    private static final String EVERY_VALUE_KEYED = """
            def ramp = { from, to -> keys([0.s, from], [2.s, to]) }
            weather {
                wind ramp(4, 8), from: ramp(350, 30), fetch: ramp(10.km, 30.km)
                waves gain: ramp(1, 2)
                swell ramp(0, 2), period: ramp(8, 12), from: ramp(100, 140)
                clouds ramp(0.25, 0.75)
                rain ramp(0, 0.5)
                fog ramp(0.5, 1)
                storm ramp(0, 1), at: [ramp(0, 2.km), ramp(-30.km, -20.km)], radius: ramp(2.km, 4.km), lightning: ramp(0, 4)
            }
            sun bearing: ramp(340, 40), elevation: ramp(-10, 20)
            moon phase: ramp(0.25, 0.5), bearing: ramp(80, 100), elevation: ramp(10, 30)
            lightning { strike at: 3.s, target: [0, -2.km] }
            """;

    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    @Test
    void everyValueCanBeKeyed() {
        SceneSnapshot half = sample(load(EVERY_VALUE_KEYED), 30);
        SunAndMoon heavens = half.sky().sunAndMoon();

        assertThat(half.weather()).isEqualTo(new Weather(6, 10, 0.5, 0.25, 0));
        assertThat(half.sea().state()).isEqualTo(new SeaState(6, 10, 20_000, 1.5, new Swell(1, 10, 120)));
        assertThat(half.sky().weather().fog().strength()).isEqualTo(0.75);
        assertThat(half.sky().weather().storms())
                .extracting(StormCell::intensity, StormCell::centreM, StormCell::radiusM, StormCell::lightning)
                .containsExactly(tuple(0.5, new Vec2(1000, -25_000), 3000.0, 2.0));
        assertThat(heavens.sun().minus(Vec3.ofBearing(10, 5)).length()).isLessThan(1e-12);
        assertThat(heavens.moon()).isEqualTo(Vec3.ofBearing(90, 20));
        assertThat(heavens.moonPhase()).isEqualTo(0.375);
    }

    @Test
    void everyWordSurvivesSaving() {
        for (String body :
                List.of(EVERY_VALUE_KEYED + "speed action: keys([0, 1], [1, 0]), sky: 60", "", "moon phase: 0")) {
            Film film = load(body);
            Film saved = FilmJson.read(FilmJson.write(film));
            assertThat(saved).isEqualTo(film);
            assertThat(new WorldSource(saved).stateAt(45).hash())
                    .isEqualTo(new WorldSource(film).stateAt(45).hash());
        }
    }

    @Test
    void withNoBlockTheWeatherIsNaturalAndWithAnEmptyOneItIsFair() {
        SceneSnapshot natural = sample(load("time '09:00'; location 40.km, -7.km"), 0);
        MarineConditions field = MarineConditions.natural(1, 9, new Vec2(40_000, -7000));

        assertThat(new MarineConditions(natural.weather(), natural.sea().state()))
                .isEqualTo(field);
        assertThat(load("weather(base: 'natural') { }")).isEqualTo(load(""));
        assertThat(load("weather(base: 'fair') { }"))
                .isEqualTo(load("weather { }"))
                .isNotEqualTo(load(""));
    }

    @Test
    void anOverrideOfNaturalWeatherChangesOnlyWhatItStates() {
        String under = underANaturalStorm();
        SceneSnapshot natural = sample(load(under), 0);
        Weather own = natural.weather();
        SceneSnapshot foggy = sample(load(under + "weather(base: 'natural') { fog 0.7 }"), 0);
        SceneSnapshot quiet = sample(load(under + "weather(base: 'natural') { wind 3; rain 0; swell 2 }"), 0);
        Swell swell = natural.sea().state().swell();

        assertThat(own.rain()).isGreaterThan(0.5);
        assertThat(foggy.weather()).isEqualTo(own);
        assertThat(foggy.sea()).isEqualTo(natural.sea());
        assertThat(foggy.sky().weather().fog().strength()).isEqualTo(0.7);
        assertThat(quiet.weather()).isEqualTo(new Weather(3, own.windFromDeg(), own.cloudCover(), 0, own.storm()));
        assertThat(quiet.sea().state().swell()).isEqualTo(new Swell(2, swell.periodS(), swell.fromDeg()));
        assertThat(quiet.sky().weather().storms())
                .isEqualTo(natural.sky().weather().storms());
    }

    @Test
    void aScriptedStormReplacesNaturalOnes() {
        SceneSnapshot cleared = sample(load(underANaturalStorm() + "weather(base: 'natural') { storm 0 }"), 0);

        assertThat(cleared.sky().weather().storms()).isEmpty();
        assertThat(cleared.weather())
                .isEqualTo(sample(load(underANaturalStorm()), 0).sky().weather().calm());
    }

    @Test
    void aStormIsPlacedFromTheScenesOriginAndRainBringsItsOwnCloud() {
        SceneSnapshot stormy = sample(load("location 50.km, 0; weather { storm 0.9; storm 0.5, at: [0, -20.km] }"), 0);

        assertThat(stormy.sky().weather().storms())
                .extracting(StormCell::centreM)
                .containsExactly(new Vec2(50_000, 0), new Vec2(50_000, -20_000));
        assertThat(stormy.weather().pressureHpa()).isCloseTo(978.8, within(1e-9));
        assertThat(sample(load("weather { rain 0.5 }"), 0).weather()).isEqualTo(new Weather(6, 270, 1, 0.5, 0));
    }

    @Test
    void theMoonFollowsAPlacedSunByItsPhase() {
        SunAndMoon heavens = sample(load("sun bearing: 250, elevation: -8; moon phase: 0.5"), 60)
                .sky()
                .sunAndMoon();

        assertThat(heavens.sun()).isEqualTo(Vec3.ofBearing(250, -8));
        assertThat(heavens.moon().minus(Vec3.ofBearing(70, 8)).length()).isLessThan(1e-9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            speed 0.25                                  | 0.5 | 0.5
            speed 0                                     | 0   | 0
            speed action: 0                             | 0   | 0
            speed sky: 3600                             | 2   | 7200
            speed action: 0, sky: 600                   | 0   | 1200
            speed keys([0.s, 1], [1.s, 0])              | 0.5 | 0.5
            speed sky: keys([0.s, 0], [2.s, 100])       | 2   | 100
            """)
    void speedSetsTheClocksAndLeavesTheCameraAlone(String words, double actionS, double skyS) {
        SceneSnapshot later = sample(scripts.load(shot("", words, "at { t -> [t, 9, 0] }")), 60);

        assertThat(later.clocks()).isEqualTo(new Clocks(43_200 + actionS, 43_200 + skyS));
        assertThat(later.sky().sunAndMoon()).isEqualTo(SunAndMoon.at(43_200 + skyS));
        assertThat(later.camera().position().x()).isEqualTo(2);
    }

    private Film load(String body) {
        return scripts.load(shot("", body, FIXED));
    }

    /** The words that put a scene in the rain of one of the default seed's thunderstorms. */
    private static String underANaturalStorm() {
        StormCell cell = LongStream.iterate(0, step -> step + 1)
                .mapToObj(step -> new StormField(1).within(new Vec2(60_000.0 * step, 0), 30_000, 43_200))
                .flatMap(List::stream)
                .filter(some -> some.intensity() > 0.8)
                .findFirst()
                .orElseThrow();
        return "location([" + cell.rainCentreM().x() + ", " + cell.rainCentreM().z() + "]); ";
    }
}
