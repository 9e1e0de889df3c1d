package spindrift.world.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static spindrift.world.scene.Films.NOON;
import static spindrift.world.state.Scenes.SEED;
import static spindrift.world.state.Scenes.atNoon;
import static spindrift.world.state.Scenes.filmed;
import static spindrift.world.state.Scenes.sample;
import static spindrift.world.state.Scenes.storm;
import static spindrift.world.state.Scenes.with;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec2;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.sky.lightning.Bolt;
import spindrift.sky.lightning.Strike;
import spindrift.sky.weather.StormField;
import spindrift.world.scene.Films;
import spindrift.world.scene.HeldStrike;
import spindrift.world.scene.StrikeSpec;
import spindrift.world.scene.WeatherSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;

class SceneLightningTest {
    private static final Vec2 AHEAD = new Vec2(300, -2500);
    private static final Vec2 BEHIND = new Vec2(0, 2500);

    @ParameterizedTest
    @CsvSource({"1, 1", "24, 1", "30, 1", "1000, 1", "30, 0.05", "1, 100"})
    void everyStrokeOfAScriptedStrikeLightsTheNextFrame(int fps, double speed) {
        Set<Integer> strokeCounts = new HashSet<>();
        for (int n = 0; n < 8; n++) {
            WorldScene scene = atNoon(WeatherSpec.FAIR, strike(1.01234 + 0.1 * n, AHEAD));
            WorldSource source = filmed(scene, new FrameRate(fps, 1), speed, speed, 5000);
            Strike strike = strikes(source, 0, 5).get(0);
            strokeCounts.add(strike.strokes().size());
            long first = (long) Math.ceil((1.01234 + 0.1 * n) * fps / speed);

            assertThat(bolts(source, first - 1)).isEmpty();
            for (Strike.Stroke stroke : strike.strokes()) {
                long frame = (long) Math.ceil((1.01234 + 0.1 * n + stroke.afterS()) * fps / speed);
                assertThat(bolts(source, frame)).singleElement().satisfies(bolt -> {
                    assertThat(bolt.strength()).isBetween(stroke.strength(), 1.0);
                    assertThat(bolt.groundPointM()).isEqualTo(AHEAD);
                });
            }
            assertThat(bolts(source, first + 1 + (long) (0.6 * fps / speed))).isEmpty();
        }
        assertThat(strokeCounts).contains(3);
    }

    @Test
    void aScriptedStormStrikesFourTimesAMinuteAndEachIsSeen() {
        WorldSource source = filmed(atNoon(stormy(1)), 1, 1, 30 * 7200);
        List<Strike> strikes = strikes(source, 0, 7200);

        assertThat(strikes.size() / 120.0).isCloseTo(4, within(0.5));
        assertThat(strikes.subList(0, 10)).allSatisfy(strike -> {
            long frame = (long) Math.ceil(30 * strike.at().minus(NOON).seconds());
            assertThat(bolts(source, frame)).anyMatch(bolt -> bolt.seed() == strike.seed() && bolt.strength() == 1);
        });
        assertThat(strikes(filmed(atNoon(stormy(0)), 1, 1, 1), 0, 7200)).isEmpty();
    }

    @Test
    void oneMoreStrikeChangesNothingElse() {
        WorldSource one = filmed(atNoon(stormy(15), strike(1, AHEAD)), 1, 1, 90);
        WorldSource two = filmed(atNoon(stormy(15), strike(0.99, BEHIND), strike(1, AHEAD)), 1, 1, 90);

        assertThat(strikes(two, -30, 30))
                .hasSize(strikes(one, -30, 30).size() + 1)
                .containsAll(strikes(one, -30, 30));
        assertThat(bolts(two, 30)).hasSize(bolts(one, 30).size() + 1).containsAll(bolts(one, 30));
        assertThat(sample(two, 30).withBolts(List.of()))
                .isEqualTo(sample(one, 30).withBolts(List.of()));
        assertThat(LongStream.of(29, 50)).allMatch(frame -> two.stateAt(frame).equals(one.stateAt(frame)));
    }

    @Test
    void aClockFrozenOnAStrikeOrALatchKeepsItLit() {
        HeldStrike latch = new HeldStrike(Time.ZERO, Time.ZERO, AHEAD);
        for (WorldScene scene :
                List.of(atNoon(WeatherSpec.FAIR, strike(0, AHEAD)), Films.scene(NOON, WeatherSpec.FAIR, latch))) {
            WorldSource frozen = filmed(scene, 0, 0, 60);
            assertThat(bolts(frozen, 0)).extracting(Bolt::strength).containsExactly(1.0);
            assertThat(frozen.stateAt(59)).isEqualTo(frozen.stateAt(0));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.25, 122", "1, 31", "100, 1"})
    void aLatchWithNoHoldLightsOneFrameAtAnySpeed(double speed, long lit) {
        HeldStrike latch = new HeldStrike(Time.ofSeconds(1.01), Time.ZERO, AHEAD);
        WorldSource source = filmed(Films.scene(NOON, WeatherSpec.FAIR, latch), speed, speed, 130);

        assertThat(LongStream.range(0, 130)
                        .filter(frame -> !bolts(source, frame).isEmpty()))
                .containsExactly(lit);
    }

    @Test
    void inATimeLapseEveryBoltFallsUnderAStormThatIsActiveThen() {
        WorldScene scene = Scenes.NaturalStorm.first().scene(1, 0);
        List<Strike> strikes = filmed(scene, 1, 3600, 1)
                .strikes(0, scene.start(), scene.start().plus(Time.ofSeconds(3000)));

        assertThat(strikes).hasSizeGreaterThan(20).allSatisfy(strike -> {
            double skyS = scene.start().seconds()
                    + 3600 * strike.at().minus(scene.start()).seconds();
            assertThat(new StormField(SEED).within(strike.groundPointM(), 0, skyS))
                    .anyMatch(cell -> cell.intensity() > 0.45 && cell.radiiTo(strike.groundPointM()) < 1);
        });
    }

    @Test
    void latchingHoldsTheNearestStrikeInTheImageAsAScriptsLatchWould() {
        WorldScene scene =
                atNoon(WeatherSpec.FAIR, strike(1, AHEAD), strike(2, BEHIND), strike(5, new Vec2(-200, -3000)));
        WorldSource latched = filmed(scene, 1, 1, 300).latched();
        HeldStrike held = new HeldStrike(Time.ofSeconds(1), Time.ofSeconds(9), AHEAD);

        assertThat(latched.stateAt(60))
                .isEqualTo(filmed(Films.scene(NOON, WeatherSpec.FAIR, held), 1, 1, 300)
                        .stateAt(60));
        assertThat(bolts(latched, 95)).extracting(Bolt::groundPointM).containsExactly(new Vec2(-200, -3000));
        assertThat(bolts(
                        filmed(atNoon(WeatherSpec.FAIR, strike(2, BEHIND)), 1, 1, 1)
                                .latched(),
                        0))
                .extracting(Bolt::groundPointM)
                .containsExactly(BEHIND);
    }

    @Test
    void latchingFindsWhatIsScriptedHoweverFarAwayInTime() {
        HeldStrike early = new HeldStrike(Time.ofSeconds(-9000), Time.ZERO, AHEAD);
        for (WorldScene scene :
                List.of(atNoon(WeatherSpec.FAIR, strike(9000, AHEAD)), Films.scene(NOON, WeatherSpec.FAIR, early))) {
            assertThat(bolts(filmed(scene, 1, 1, 1).latched(), 0))
                    .extracting(Bolt::groundPointM)
                    .containsExactly(AHEAD);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "0, 0", "1, 3600"})
    void latchingFindsANaturalStrikeFromAStormInTheImage(double actionSpeed, double skySpeed) {
        Scenes.NaturalStorm storm = Scenes.NaturalStorm.first();
        WorldScene scene = Scenes.natural(storm.at(), storm.cell().centreM().plus(new Vec2(0, 8000)));

        assertThat(bolts(filmed(scene, actionSpeed, skySpeed, 1).latched(), 0))
                .singleElement()
                .satisfies(bolt -> {
                    assertThat(bolt.strength()).isEqualTo(1);
                    assertThat(bolt.groundPointM().z())
                            .isLessThan(scene.locationM().z());
                    assertThat(new StormField(SEED)
                                    .within(bolt.groundPointM(), 0, storm.at().seconds()))
                            .anyMatch(cell -> cell.intensity() > 0.45 && cell.radiiTo(bolt.groundPointM()) < 1);
                });
    }

    @Test
    void withNoLightningThereIsNothingToLatch() {
        assertThatThrownBy(() -> filmed(atNoon(stormy(0)), 1, 1, 1).latched().stateAt(0))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Stage a strike");
    }

    private static WeatherSpec stormy(double lightning) {
        return with(WeatherSpec.FAIR, storm(Curve.constant(1), new Vec2(0, -4000), lightning));
    }

    private static StrikeSpec strike(double atS, Vec2 targetM) {
        return new StrikeSpec(Time.ofSeconds(atS), targetM);
    }

    private static List<Strike> strikes(WorldSource source, double fromS, double toS) {
        return source.strikes(0, NOON.plus(Time.ofSeconds(fromS)), NOON.plus(Time.ofSeconds(toS)));
    }

    private static List<Bolt> bolts(WorldSource source, long frame) {
        return sample(source, frame).sky().bolts();
    }
}
