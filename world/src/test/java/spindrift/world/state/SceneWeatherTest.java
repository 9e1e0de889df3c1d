package spindrift.world.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static spindrift.world.state.Scenes.SEED;
import static spindrift.world.state.Scenes.atNoon;
import static spindrift.world.state.Scenes.filmed;
import static spindrift.world.state.Scenes.sample;
import static spindrift.world.state.Scenes.storm;
import static spindrift.world.state.Scenes.with;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.math.Vec2;
import spindrift.core.noise.RandomStream;
import spindrift.core.time.Time;
import spindrift.ocean.surface.WaterSurface;
import spindrift.sky.weather.Climate;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;
import spindrift.world.scene.Films;
import spindrift.world.scene.StormSpec;
import spindrift.world.scene.WeatherSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;
import spindrift.world.weather.MarineConditions;
import spindrift.world.weather.SceneWeather;

class SceneWeatherTest {
    private static final Scenes.NaturalStorm STORM = Scenes.NaturalStorm.first();
    private static final Curve RISING = new Curve(List.of(new Keyframe(0, 0), new Keyframe(8, 1)));

    @Test
    void mostHoursInMostPlacesAreFairAndSomeAreNot() {
        RandomStream random = new RandomStream(1);
        List<Weather> all = IntStream.range(0, 5000)
                .mapToObj(seed -> MarineConditions.natural(
                                seed,
                                random.between(0, 8760),
                                random.direction().times(random.between(0, 2e6)))
                        .weather())
                .toList();

        assertThat(all.stream()
                        .filter(w -> w.storm() < 0.1 && w.rain() == 0 && w.windSpeedMps() < 12)
                        .count())
                .isGreaterThan(4500);
        assertThat(all.stream().filter(w -> w.storm() > 0.5).count()).isBetween(10L, 150L);
        assertThat(all).allSatisfy(w -> assertThat(w.pressureHpa()).isEqualTo(1013 - 38 * w.storm()));
    }

    @Test
    void aSceneWithNaturalWeatherShowsTheField() {
        WorldScene scene = STORM.scene(0.4, 0);
        SceneSnapshot filmed = sample(filmed(scene, 1, 1, 1), 0);
        MarineConditions field = MarineConditions.natural(SEED, STORM.at().seconds() / 3600, scene.locationM());

        assertThat(filmed.weather()).isEqualTo(field.weather());
        assertThat(filmed.sea().state()).isEqualTo(field.sea());
        assertThat(filmed.sky().weather().storms()).contains(STORM.cell());
        assertThat(field.weather().storm()).isGreaterThan(0.9);
        assertThat(field.sea().significantHeightM()).isGreaterThan(3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1.5, 30})
    void naturalScenesThatStartTwoSecondsApartHaveOneStateAtOneWorldTime(double aheadRadii) {
        WorldSource early = filmed(STORM.scene(aheadRadii, -2), 1, 1, 90);
        WorldSource late = filmed(STORM.scene(aheadRadii, 0), 1, 1, 30);

        assertThat(LongStream.of(0, 1, 29))
                .allSatisfy(frame -> assertThat(late.stateAt(frame).hash())
                        .isEqualTo(early.stateAt(frame + 60).hash()));
    }

    @Test
    void aScriptedStormGivesTheWeatherOfANaturalCellOfItsSizeAndStrength() {
        StormCell cell = STORM.cell();
        Vec2 here = cell.placeOf(0, 0.6);
        Vec2 offsetM = cell.centreM().minus(here);
        StormSpec copy = new StormSpec(
                Curve.constant(cell.intensity()),
                Curve.constant(offsetM.x()),
                Curve.constant(offsetM.z()),
                Curve.constant(cell.radiusM()),
                Curve.constant(1));
        Weather scripted = new SceneWeather(SEED, STORM.at(), here, with(WeatherSpec.NATURAL, copy))
                .conditionsAt(Time.ZERO)
                .weather();
        Weather calm = new Climate(SEED).at(STORM.at().seconds(), here);

        assertThat(scripted)
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-6, Double.class)
                .isEqualTo(new WeatherMap(calm, List.of(cell), WeatherMap.Pinned.NOTHING, Fog.NONE).at(here));
        assertThat(scripted.storm()).isGreaterThan(0.8);
    }

    @Test
    void aRisingStormRaisesTheSeaAndItsCpuSurfaceAndNoWaveJumps() {
        WorldSource source = filmed(atNoon(with(WeatherSpec.FAIR, storm(RISING, new Vec2(0, -1200), 0))), 1, 1, 241);
        double[] heightsM = LongStream.rangeClosed(0, 240)
                .mapToDouble(frame -> source.surroundingsAt(frame).sea().significantHeightM())
                .toArray();

        assertThat(heightsM).isSorted();
        assertThat(heightsM[240]).isGreaterThan(3 * heightsM[0]);
        assertThat(4 * rms(surfaceHeights(source, 0))).isCloseTo(heightsM[0], withinPercentage(25));
        assertThat(4 * rms(surfaceHeights(source, 240))).isCloseTo(heightsM[240], withinPercentage(25));
        assertThat(LongStream.of(60, 120, 180)).allSatisfy(frame -> assertNoJumpAfter(source, frame));
    }

    /** Due south of an eye the storm's own wind blows towards 70 degrees, so it cancels this one part way up. */
    @Test
    void noWaveJumpsWhenAStormReversesTheWind() {
        WeatherSpec against = Films.windy(Curve.constant(10), Curve.constant(70.2));
        WorldSource source = filmed(atNoon(with(against, storm(RISING, new Vec2(0, -1200), 0))), 1, 1, 241);
        long flip = LongStream.range(0, 240)
                .boxed()
                .max(Comparator.comparingDouble(
                        frame -> turnDeg(source, frame, at -> at.weather().windFromDeg())))
                .orElseThrow();

        assertThat(turnDeg(source, flip, at -> at.weather().windFromDeg())).isGreaterThan(90);
        assertThat(LongStream.range(0, 240))
                .allMatch(frame -> turnDeg(source, frame, at -> at.sea().windFromDeg()) < 3.01);
        assertNoJumpAfter(source, flip);
        assertThat(source.surroundingsAt(240).sea().windFromDeg()).isCloseTo(250, within(1.0));
    }

    @Test
    void stormsThatStartInOnePlaceDifferAndOneElsewhereChangesNeither() {
        StormSpec twin = storm(Curve.constant(1), new Vec2(0, -4000), 1);
        StormSpec other = storm(Curve.constant(1), new Vec2(9000, 0), 1);
        List<StormCell> two = cells(with(WeatherSpec.FAIR, twin, twin));

        assertThat(two).hasSize(2).doesNotHaveDuplicates();
        assertThat(cells(with(WeatherSpec.FAIR, other, twin, twin))).hasSize(3).containsAll(two);
    }

    private static List<StormCell> cells(WeatherSpec weather) {
        return sample(filmed(atNoon(weather), 1, 1, 1), 0).sky().weather().storms();
    }

    private static double turnDeg(WorldSource source, long frame, ToDoubleFunction<Surroundings> bearing) {
        double turn = bearing.applyAsDouble(source.surroundingsAt(frame + 1))
                - bearing.applyAsDouble(source.surroundingsAt(frame));
        return Math.abs(Math.IEEEremainder(turn, 360));
    }

    /** With the clock held, the next frame's weather alone moves the water by little. Other waves would give 1.4. */
    private static void assertNoJumpAfter(WorldSource source, long frame) {
        double[] now = surfaceHeights(source, frame);
        double[] next = surfaceHeights(source, frame + 1);
        double[] moved = IntStream.range(0, now.length)
                .mapToDouble(i -> next[i] - now[i])
                .toArray();
        assertThat(rms(moved) / rms(now)).isStrictlyBetween(0.0, 0.15);
    }

    private static double[] surfaceHeights(WorldSource source, long frame) {
        WaterSurface water = new WaterSurface(SEED, source.surroundingsAt(frame).sea(), 0);
        RandomStream random = new RandomStream(2);
        return IntStream.range(0, 60)
                .mapToDouble(i -> water.displacement(random.direction().times(random.between(0, 3000)))
                        .y())
                .toArray();
    }

    private static double rms(double[] values) {
        return Math.sqrt(
                Arrays.stream(values).map(value -> value * value).average().orElseThrow());
    }
}
