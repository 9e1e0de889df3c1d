package spindrift.world.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.math.Vec2;
import spindrift.core.time.Clocks;
import spindrift.core.time.Time;
import spindrift.film.ClockMap;
import spindrift.world.scene.WorldScene;

class ShotClocksTest {
    private static final Time FROM = Time.ofSeconds(5);

    /** Real time, a freeze from 2 s to 4 s, and then double speed. */
    private static final ClockMap PAUSED = new ClockMap(
            FROM, new Curve(List.of(new Keyframe(1, 1), new Keyframe(2, 0), new Keyframe(4, 0), new Keyframe(5, 2))));

    @Property(seed = "1", tries = 200)
    void aShotTimeShowsTheSceneTimeThatItWasAskedFor(@ForAll @DoubleRange(min = 5, max = 50) double sceneS) {
        assertThat(PAUSED.sceneTimeAt(PAUSED.shotTimeAt(Time.ofSeconds(sceneS))).seconds())
                .isCloseTo(sceneS, within(1e-6));
    }

    @Test
    void aFrozenMomentIsFirstShownWhereItsFreezeBegins() {
        assertThat(PAUSED.sceneTimeAt(Time.ofSeconds(3))).isEqualTo(Time.ofSeconds(6.5));
        assertThat(PAUSED.shotTimeAt(Time.ofSeconds(6.5)).seconds()).isCloseTo(2, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"1, 600, 7, 1205", "0.25, 1, 7, 13", "1, 0, 7, 5", "1, 600, 2, 2", "0, 600, 5, 5", "0, 600, 7, 7"})
    void theSkyAtAnActionTimeIsWhatTheShotShowsWithIt(double action, double sky, double actionS, double skyS) {
        ShotClocks clocks =
                new ShotClocks(new ClockMap(FROM, Curve.constant(action)), new ClockMap(FROM, Curve.constant(sky)));
        assertThat(clocks.skyAt(Time.ofSeconds(actionS)).seconds()).isCloseTo(skyS, within(1e-5));
    }

    @Test
    void theFastestSkyOverTheSlowestActionDoesNotOverflow() {
        ClockMap sky = new ClockMap(FROM, Curve.constant(100_000));
        Curve lateKey = new Curve(List.of(new Keyframe(0, 1e-9), new Keyframe(10_000_000, 0)));

        for (Curve action : List.of(Curve.constant(1e-300), lateKey)) {
            assertThat(new ShotClocks(new ClockMap(FROM, action), sky)
                            .skyAt(Time.ofSeconds(6))
                            .seconds())
                    .isCloseTo(8.64e9 + 6, within(0.01));
        }
    }

    @Test
    void theLastFrameOfTheLongestFastestShotOnTheLastDayHasWeather() {
        WorldScene scene = Scenes.natural(Time.ofSeconds(10_000 * 86_400.0), Vec2.ZERO);
        SceneSnapshot last = Scenes.sample(Scenes.filmed(scene, 100, 100_000, 30 * 86_400 + 1), 30 * 86_400);

        assertThat(last.clocks()).isEqualTo(new Clocks(8.64e8 + 8.64e6, 8.64e8 + 8.64e9));
        assertThat(last.sea().state().significantHeightM()).isBetween(0.3, 10.0);
        assertThat(last.sky().weather().storms()).isNotEmpty();
    }
}
