package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.render.CameraView;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.film.sound.SoundExcerpt;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

class EditTest {
    private static final String TWO_SHOTS = """
            shot('a') { duration 1.s; time '09:00'; fadeIn 4.frames; camera { at { t -> [30 * t, 9, 0] } } }
            shot('b') { duration 1.s; time '15:00'; exposure stops: 2; dissolve 10.frames; fadeOut 4.frames
                weather { wind 14 }; ship('tern') { start speed: 6 }; camera { ride 'tern', offset: [0, 5, 0] } }
            """;

    @TempDir
    Path folder;

    private WorldSource load(String script) {
        return new WorldSource(new Scripts(folder).load(script));
    }

    private WorldSource camera(String words) {
        return load(Scripts.shot("", "", words));
    }

    @Test
    void aDissolveIsCentredOnItsCutAndLeavesTheLengthAlone() {
        WorldSource source = load(TWO_SHOTS);
        List<Double> shares = LongStream.range(25, 35)
                .mapToObj(frame -> source.stateAt(frame).samples().get(1).weight())
                .toList();

        assertThat(source.timeline().frameCount()).isEqualTo(60);
        assertThat(source.stateAt(24).samples()).hasSize(1);
        assertThat(source.stateAt(35).samples()).hasSize(1);
        assertThat(shares).isSorted().allMatch(share -> share > 0 && share < 1);
        assertThat(shares.get(4) + shares.get(5)).isCloseTo(1, within(1e-12));
        assertThat(source.stateAt(27).samples().get(0).weight() + shares.get(2)).isCloseTo(1, within(1e-12));
        assertThat(source.stateAt(27).grade().exposureStops()).isCloseTo(2 * shares.get(2), within(1e-12));
    }

    @Test
    void aDissolveShowsPastBothEnds() {
        WorldSource source = load(TWO_SHOTS);
        SceneSnapshot late = source.stateAt(34).samples().get(0);
        SceneSnapshot early = source.stateAt(25).samples().get(1);
        Vec3 onDeckM = source.actorsAt(30).actors().get(0).poseAt(-5 / 30.0).pointToWorld(new Vec3(0, 5, 0));

        assertThat(late.camera().position().x()).isCloseTo(34, within(1e-9));
        assertThat(late.clocks().actionS()).isCloseTo(9 * 3600 + 34 / 30.0, within(1e-6));
        assertThat(early.clocks().actionS()).isCloseTo(15 * 3600 - 5 / 30.0, within(1e-6));
        assertThat(early.camera().position().minus(onDeckM).length()).isLessThan(1e-6);
    }

    @Test
    void fadesBeginAndEndInBlack() {
        WorldSource source = load(TWO_SHOTS);

        assertThat(LongStream.of(0, 1, 4, 30, 55, 57, 59)
                        .mapToDouble(frame -> source.stateAt(frame).grade().fade()))
                .containsExactly(0.0, 0.25, 1.0, 1.0, 1.0, 0.5, 0.0);
    }

    @Test
    void soundFadesWithTheImage() {
        String script = "shot('a') { duration 1.s; weather { wind 14 }; %s; camera { at 0, 9, 0 } }";
        float[][] plain = new float[2][48_000];
        float[][] faded = new float[2][48_000];
        SoundExcerpt.of(load(script.formatted("")), LongStream.range(0, 30)).read(plain, 48_000);
        SoundExcerpt.of(load(script.formatted("fadeIn 10.frames")), LongStream.range(0, 30))
                .read(faded, 48_000);

        // The middle of frame 5.
        assertThat(faded[0][8800]).isNotZero().isCloseTo(plain[0][8800] / 2, within(1e-7f));
        assertThat(faded[0][30_000]).isEqualTo(plain[0][30_000]);
    }

    @Test
    void soundCrossesADissolveWithoutAStep() {
        WorldSource source = load("""
                shot('calm') { duration 1.s; weather { wind 0 }; camera { at 0, 90, 0 } }
                shot('gale') { duration 1.s; weather { wind 25 }; dissolve 1.s; camera { at 0, 5, 0 } }
                """);
        float[][] sound = new float[2][96_000];
        SoundExcerpt.of(source, LongStream.range(0, 60)).read(sound, 96_000);
        IntToDoubleFunction level = from -> Math.sqrt(IntStream.range(from, from + 4000)
                .mapToDouble(i -> sound[0][i] * sound[0][i])
                .average()
                .orElseThrow());

        assertThat(level.applyAsDouble(44_000))
                .isGreaterThan(3 * level.applyAsDouble(10_000))
                .isBetween(0.5 * level.applyAsDouble(48_000), 1.2 * level.applyAsDouble(48_000));
    }

    @Test
    void handlesLieOutsideTheSameFramesAndLeaveDissolvesUndone() {
        WorldSource cut = load(TWO_SHOTS);
        WorldSource handled = new WorldSource(new Scripts(folder)
                .load(TWO_SHOTS, new Overrides(Optional.empty(), Optional.empty(), Map.of(), Optional.of(6L))));

        assertThat(handled.timeline().frameCount()).isEqualTo(84);
        assertThat(handled.stateAt(6 + 2)).isEqualTo(cut.stateAt(2));
        assertThat(handled.stateAt(42 + 6 + 20)).isEqualTo(cut.stateAt(50));
        assertThat(handled.stateAt(42 + 1).samples())
                .singleElement()
                .extracting(SceneSnapshot::camera)
                .isEqualTo(cut.stateAt(25).samples().get(1).camera());
    }

    @Test
    void aShutterIsOpenForItsFractionOfAFrameAboutTheFramesTime() {
        List<SceneSnapshot> samples = camera("at { t -> [30 * t, 9, 0] }; shutter 180, samples: 4")
                .stateAt(0)
                .samples();

        assertThat(samples.stream()
                        .mapToDouble(sample -> sample.camera().position().x())
                        .toArray())
                .containsExactly(new double[] {-0.1875, -0.0625, 0.0625, 0.1875}, within(1e-6));
        assertThat(samples).allSatisfy(sample -> {
            assertThat(sample.weight()).isEqualTo(0.25);
            assertThat(sample.clocks().actionS() - 43_200)
                    .isCloseTo(sample.camera().position().x() / 30, within(1e-6));
        });
    }

    @Test
    void noShutterSampleCrossesACut() {
        WorldSource source = load("""
                shot('a') { duration 1.s; camera { at 0, 9, 0; shutter 360 } }
                shot('b') { duration 1.s; camera { at 0, 50, 0; shutter 360 } }
                """);

        assertThat(source.stateAt(29).samples())
                .hasSize(8)
                .allMatch(sample -> sample.eyeM().y() == 9);
        assertThat(source.stateAt(30).samples())
                .hasSize(8)
                .allMatch(sample -> sample.eyeM().y() == 50);
    }

    @Test
    void aLensBlursAsAThinLensDoes() {
        List<SceneSnapshot> samples = camera("at 0, 9, 0; lookAt 0, 9, -10; lens 100.mm; aperture 2, samples: 64")
                .stateAt(0)
                .samples();
        DoubleUnaryOperator blurMm = distanceM -> 2
                * 18
                * samples.stream()
                        .mapToDouble(
                                sample -> new CameraView(Vec2.ZERO, sample.camera(), new FrameSize(100, 100), Vec2.ZERO)
                                        .project(new Vec3(0, 9, -distanceM).minus(sample.eyeM()))
                                        .length())
                        .max()
                        .orElseThrow();

        assertThat(blurMm.applyAsDouble(10)).isLessThan(1e-9);
        // The circle of confusion is f² |d - s| / (N d (s - f)).
        assertThat(blurMm.applyAsDouble(40))
                .isCloseTo(100.0 * 100 * 30_000 / (2 * 40_000.0 * 9900), withinPercentage(2));
    }

    @Test
    void focusFollowsAnActor() {
        Film film = new Scripts(folder)
                .load(Scripts.shot(
                        "",
                        "weather { wind 0 }; ship('tern') { start at: [3, -20], speed: 5 }",
                        "at 0, 9, 0; aperture 2; focus 'tern'"));

        assertThat(film.shots()
                        .get(0)
                        .optics()
                        .aperture()
                        .orElseThrow()
                        .focusM()
                        .at(2))
                .isCloseTo(30, within(0.01));
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            dissolve 1.s | at 0, 9, 0              | nothing to dissolve from
            fadeIn 5.s   | at 0, 9, 0              | does not fit
            speed 1      | at 0, 9, 0; focus 5     | Add one: aperture
            speed 1      | at 0, 9, 0; aperture 2  | Add: focus
            speed 1      | at 0, 9, 0; shutter 400 | from 0 to 360
            """)
    void aMistakeIsRejected(String body, String camera, String message) {
        assertThat(new Scripts(folder).refusal(Scripts.shot("", body, camera))).hasMessageContaining(message);
    }

    @Test
    void aDissolveMustFitInTheShotBefore() {
        assertThat(new Scripts(folder).refusal(TWO_SHOTS.replaceFirst("duration 1.s", "duration 4.frames")))
                .hasMessageContaining("the shot before");
    }
}
