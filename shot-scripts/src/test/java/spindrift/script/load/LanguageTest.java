package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static spindrift.script.load.Scripts.FIXED;
import static spindrift.script.load.Scripts.sample;
import static spindrift.script.load.Scripts.shot;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.criteria.Criteria;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.core.time.FrameRate;
import spindrift.film.Film;
import spindrift.film.GoldenMarker;
import spindrift.film.ScriptParameter;
import spindrift.film.Shot;
import spindrift.games.session.GameHost;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.script.words.Overrides;
import spindrift.sky.weather.Weather;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

class LanguageTest {
    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    @Test
    void openSeaHasTheValuesOfItsScript() {
        Film film = ScriptLoader.load(Scripts.EXAMPLES.resolve("open-sea.groovy"), Overrides.NONE);
        SceneSnapshot first = sample(film, 0);

        assertThat(first.seed()).isEqualTo(7);
        assertThat(first.clocks()).isEqualTo(new Clocks(15.5 * 3600, 15.5 * 3600));
        assertThat(first.sea().state()).isEqualTo(new SeaState(10, 250, 100_000, 1.25, new Swell(1.2, 11, 200)));
        assertThat(first.weather().cloudCover()).isEqualTo(0.35);
        assertThat(first.camera().position()).isEqualTo(new Vec3(0, 9, 0));
        assertThat(first.camera().forward()).isEqualTo(Vec3.ofBearing(235, -6));
        assertThat(film.shots().get(0).frameCount()).isEqualTo(120);
        assertThat(film.shots().get(0).goldens())
                .extracting(golden -> golden.label() + " at " + golden.frame())
                .containsExactly("high at 0", "low at 90");
    }

    @ParameterizedTest
    @CsvSource({"30, 30, 44", "24, 24, 35", "29.97, 30, 44", "60, 60, 89"})
    void theLatchIsLitFromItsStartUpToButNotIncludingItsEnd(String fps, long first, long last) {
        Film film = ScriptLoader.load(Scripts.EXAMPLES.resolve("latch.groovy"), Scripts.fps(fps));
        assertThat(litFrames(film))
                .isEqualTo(LongStream.rangeClosed(first, last).boxed().toList());
    }

    @ParameterizedTest
    @CsvSource({"30, 30", "29.97, 30", "120, 120", "7, 7"})
    void aLatchWithNoHoldLightsOneFrame(String fps, long frame) {
        Film film = scripts.load(
                shot("", "weather { }; lightning { latch at: 1.s, target: [0, -1.km] }", FIXED), Scripts.fps(fps));
        assertThat(litFrames(film)).containsExactly(frame);
    }

    @Test
    void whatIsUnstatedHasItsDefault() {
        Film film = scripts.load(shot("", "weather { }", FIXED));
        SceneSnapshot first = sample(film, 0);

        assertThat(film.size()).isEqualTo(new FrameSize(3840, 2160));
        assertThat(film.goldenSize()).isEqualTo(new FrameSize(640, 360));
        assertThat(film.rate()).isEqualTo(new FrameRate(30, 1));
        assertThat(film.seed()).isEqualTo(1);
        assertThat(film.shots().get(0).goldens()).containsExactly(new GoldenMarker("first", 0, Criteria.DEFAULT));
        assertThat(first.clocks().skyS()).isEqualTo(12 * 3600);
        assertThat(first.weather()).isEqualTo(Weather.dry(6, 270, 0.3));
        assertThat(first.sea().state()).isEqualTo(new SeaState(6, 270, 100_000, 1, Swell.NONE));
        assertThat(first.camera().lensMm()).isEqualTo(35);
        assertThat(first.camera().forward().z()).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource({"1080, 1920, 360, 640", "2048, 858, 640, 268", "100, 100, 640, 640"})
    void theGoldenSizeKeepsTheAspect(int width, int height, int goldenWidth, int goldenHeight) {
        Film film = scripts.load(shot("film { size " + width + ", " + height + " }", "", FIXED));
        assertThat(film.goldenSize()).isEqualTo(new FrameSize(goldenWidth, goldenHeight));
    }

    @ParameterizedTest
    @CsvSource({
        "29.97, 30000, 1001",
        "23.976, 24000, 1001",
        "59.94, 60000, 1001",
        "30000/1001, 30000, 1001",
        "12.5, 25, 2"
    })
    void ratesAreExact(String fps, int numerator, int denominator) {
        assertThat(scripts.load(shot("film { fps " + fps + " }", "", FIXED)).rate())
                .isEqualTo(new FrameRate(numerator, denominator));
    }

    @Test
    void framesCountAtTheScriptsOwnRateUnderAnOverride() {
        String script = shot("film { fps 24; size 64, 36 }", "golden 'g', at: 12.frames", FIXED)
                .replace("4.s", "48.frames");
        Film film = scripts.load(
                script, new Overrides(Optional.of(new FrameSize(8, 8)), Optional.of(new FrameRate(60, 1)), Map.of()));

        assertThat(film.size()).isEqualTo(new FrameSize(8, 8));
        assertThat(film.shots().get(0).frameCount()).isEqualTo(120);
        assertThat(film.shots().get(0).goldens()).containsExactly(new GoldenMarker("g", 30, Criteria.DEFAULT));
    }

    @Test
    void unitsConvertAndTakePartInArithmetic() {
        String body = "time '04:30:02.5', day: 3; location -12.km, 2.km / 4 + 1; weather { wind 18.knots }";
        SceneSnapshot later =
                sample(scripts.load(shot("", body, "at { t -> [t * 36.knots, Math.max(1.km, 3), 0] }")), 30);

        assertThat(later.clocks().actionS()).isEqualTo(3 * 86_400 + 4.5 * 3600 + 3.5);
        assertThat(later.locationM()).isEqualTo(new Vec2(-12_000, 501));
        assertThat(later.weather().windSpeedMps()).isEqualTo(9.26);
        assertThat(later.camera().position()).isEqualTo(new Vec3(18.52, 1000, 0));
    }

    @Test
    void keysChangeANumberOverTime() {
        String body =
                "exposure stops: keys([[0, -1], [2.s, 1]]); weather { wind keys([2.s, 14], [0.s, 6]), from: keys([0, 350], [2, 10]) }";
        Film film = scripts.load(shot("", body, FIXED));

        assertThat(sample(film, 30).weather().windSpeedMps()).isEqualTo(10);
        assertThat(sample(film, 30).weather().windFromDeg()).isEqualTo(0);
        assertThat(sample(film, 100).weather().windSpeedMps()).isEqualTo(14);
        assertThat(new WorldSource(film).stateAt(0).grade().exposureStops()).isEqualTo(-1);
    }

    @Test
    void shotsOfOneSceneSeeOneWorld() {
        Film film = scripts.load("""
                scene('cove') { time '09:00'; weather { wind keys([0, 6], [8, 14]) } }
                shot('wide', scene: 'cove') { duration 4.s; camera { at 0, 9, 0 } }
                shot('again', scene: 'cove', from: 2.s) { duration 1.s; camera { at 0, 9, 0 } }
                shot('cove') { duration 1.s; camera { at 0, 9, 0 } }
                """);

        assertThat(sample(film, 120)).isEqualTo(sample(film, 60));
        assertThat(sample(film, 150).clocks().skyS()).isEqualTo(12 * 3600);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            def gale() { wind 20 }                                 | weather { gale() }
            def gale = { wind 20 }                                 | weather gale
            gale = { speed -> wind speed }                         | weather { gale 20 }
            class Rig { static gale() { return { wind 20 } } }     | weather Rig.gale()
            wind = 20                                              | weather { wind wind }
            def speeds = [20]                                      | weather { speeds.each { wind it } }
            """)
    void helpersUseTheWordsOfTheBlockThatCallsThem(String top, String body) {
        assertThat(sample(scripts.load(shot(top, body, FIXED)), 0).weather().windSpeedMps())
                .isEqualTo(20);
    }

    @Test
    void shotsMadeInALoopEachKeepTheirOwnValues() {
        Film film = scripts.load(
                "for (i in 1..3) { shot(\"take $i\") { duration 1.frames; camera { at { [0, i, 0] } } } }");

        assertThat(film.shots()).extracting(Shot::name).containsExactly("take 1", "take 2", "take 3");
        assertThat(sample(film, 1).camera().position().y()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"10, 12.5, 12.5", "10.0, 3, 3", "10d, 1e1, 10", "10, 18.knots, 9.26", "5.knots, 18knots, 9.26"})
    void aParameterIsOverridden(String byDefault, String given, double expected) {
        String script = shot("", "weather { wind param('wind', " + byDefault + ") }", FIXED);
        assertThat(sample(scripts.load(script, Scripts.parameter("wind", given)), 0)
                        .weather()
                        .windSpeedMps())
                .isEqualTo(expected);
    }

    @Test
    void aParameterKeepsItsDefaultsKind() {
        String script = shot(
                "",
                "time param('at', '10:00'); if (param('calm', false)) weather { wind([0, 1, 2][param('n', 0)]) }",
                FIXED);
        Map<String, String> given = Map.of("at", "11:00", "calm", "true", "n", "2.0");
        Film film = scripts.load(script, new Overrides(Optional.empty(), Optional.empty(), given));

        assertThat(sample(film, 0).clocks().skyS()).isEqualTo(11 * 3600);
        assertThat(sample(film, 0).weather().windSpeedMps()).isEqualTo(2);
        assertThat(film.parameters()).contains(new ScriptParameter("n", "2", "0"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            wnid | 12    | no parameter 'wnid'. Did you mean 'wind'?
            wind | 12,5  | -p wind must be a number
            wind | NaN   | -p wind must be a number
            wind | ``    | -p wind must be a number
            wind | 9mph  | knots
            wind | 99    | from 0 to 40
            """)
    void aBadOverrideIsRejected(String name, String value, String explanation) {
        String script = shot("", "weather { wind param('wind', 10) }", FIXED);
        assertThat(scripts.refusal(script, Scripts.parameter(name, value))).hasMessageContaining(explanation);
    }

    @Test
    void randomFollowsTheSeedAndIgnoresOtherShots() {
        String script = shot("film { seed 5 }", "", "at random(-5, 5), 9, random()");
        Vec3 position = sample(scripts.load(script), 0).camera().position();
        String other = "shot('other') { duration 1.frames; camera { at random(), 9, 0 } }";

        assertThat(position.x()).isBetween(-5.0, 5.0).isNotEqualTo(position.z() * 10 - 5);
        assertThat(position.z()).isBetween(0.0, 1.0);
        assertThat(sample(scripts.load(script.replace("5 }", "5 }; " + other)), 1)
                        .camera()
                        .position())
                .isEqualTo(position);
        assertThat(sample(scripts.load(script.replace("seed 5", "seed 6")), 0)
                        .camera()
                        .position())
                .isNotEqualTo(position);
    }

    @Test
    void whatAScriptPrintsIsShownOnce() {
        StringWriter printed = new StringWriter();
        Path file = scripts.write("print.groovy", shot("print 'top '", "weather { print 'inner' }", FIXED));
        ScriptLoader.load(
                file, Overrides.NONE, ScriptLoader.TIME_LIMIT, new PrintWriter(printed), read -> {}, GameHost.UNCACHED);
        assertThat(printed).hasToString("top inner");
    }

    private static List<Long> litFrames(Film film) {
        WorldSource source = new WorldSource(film);
        return LongStream.range(0, source.timeline().frameCount())
                .filter(frame ->
                        !source.stateAt(frame).samples().get(0).sky().bolts().isEmpty())
                .boxed()
                .toList();
    }
}
