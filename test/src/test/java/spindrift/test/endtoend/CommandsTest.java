package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.build.CodeHash;
import spindrift.encoder.image.PngReader;
import spindrift.farm.testing.OutputFiles;

class CommandsTest {
    @TempDir
    Path folder;

    private Path script;

    @BeforeEach
    void writeScript() {
        script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rendr SCRIPT                                  | Did you mean render?
            render SCRIPT                                 | --output
            render SCRIPT -o DIR/a.mp4 --qualty draft     | Did you mean --quality?
            render SCRIPT -o DIR/a.mp4 --quality best     | draft, standard or final
            render SCRIPT -o DIR/a.avi                    | .png or .mp4
            render SCRIPT -o DIR/a.png                    | ####
            render SCRIPT -o DIR/a.mp4 --size 321x181     | 322x182
            render SCRIPT -o DIR/a.mp4 --size 1080p       | 1920x1080
            render SCRIPT -o DIR/a.mp4 --size 99999x2     | out of range
            render SCRIPT -o DIR/a.mp4 --fps 0            | not a frame rate
            render SCRIPT -o DIR/a.mp4 --samples 0        | from 1 to
            render SCRIPT -o DIR/a.mp4 --frames 3-5       | frames 0-4
            render SCRIPT -o DIR/a.mp4 --shot close       | 'wide'
            render SCRIPT -o DIR/a.mp4 -p stpos=1         | stpos
            render SCRIPT -o DIR/a.mp4 -p stops           | wind=12.5
            render SCRIPT -o DIR/a.mp4 --report DIR/r     | --check
            render SCRIPT -o DIR/a.mp4 --frames 1 --check | nothing to check
            render DIR/absent.groovy -o DIR/a.mp4         | absent.groovy
            still SCRIPT -o DIR/a.mp4                     | .png
            still SCRIPT -o DIR/a.png --at 1s --frame 1   | only one
            still SCRIPT -o DIR/a.png --at 9s             | past the end of the film
            still SCRIPT -o DIR/a.png --at soon           | 2.5s
            still SCRIPT -o DIR/a.png --frame -1          | count from 0
            still SCRIPT -o DIR/a.png --latch             | Stage a strike
            inspect SCRIPT --summary --frames 1           | only one
            cook SCRIPT --shot close                      | 'wide'
            check SCRIPT DIR/other/film.groovy            | one name
            approve --report DIR/r                        | spindrift check
            compare DIR/a.png DIR/b.png                   | a.png
            compare SCRIPT SCRIPT                         | not a PNG
            encode DIR/f.####.png -o DIR/a.mp4            | No file matches
            encode DIR/f.0001.png -o DIR/a.mp4            | ####
            """)
    void badInputIsExit2WithAdviceAndWritesNothing(String command, String hint) {
        Spindrift.Run run = Spindrift.run(Stream.of((command + " --json").split(" "))
                        .map(word -> word.replace("SCRIPT", script.toString()).replace("DIR", folder.toString()))
                        .toArray())
                .expect(2);
        assertThat(run.json().get("formatVersion").asInt()).isEqualTo(1);
        assertThat(run.json().at("/error/message").asText()).isNotBlank();
        assertThat(run.err()).contains(hint).hasLineCount(1);
        assertThat(OutputFiles.in(folder)).containsExactly("film.groovy");
    }

    @Test
    @Tag("gl")
    void aDeviceThatDoesNotExistIsBadInput() {
        badInputIsExit2WithAdviceAndWritesNothing("render SCRIPT -o DIR/a.mp4 --device 99", "The devices are");
    }

    @Test
    void aClosureThatThrowsGivesFileLineAndTimeAndNothingIsRendered() {
        Fixtures.script(folder, """
                shot('a') {
                    duration 1.s
                    camera {
                        at { t -> if (t >= 0.1) { throw new IllegalStateException('no') }; [0, 8, 0] }
                        lookAt 0, 5, -100
                    }
                }
                """);
        Spindrift.Run run = Spindrift.run("render", script, "-o", folder.resolve("f.#.png"), "--json")
                .expect(2);
        assertThat(run.json().at("/error/file").asText()).isEqualTo(script.toString());
        assertThat(run.json().at("/error/line").asInt()).isEqualTo(4);
        assertThat(run.err()).contains("film.groovy:4: ", "0.1 s");
        assertThat(OutputFiles.in(folder)).containsExactly("film.groovy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"weather { storm 1.5 }", "weather { fog(-0.1) }", "weather { rain 2 }", "time '25:70'"})
    void aStrengthOrAnHourOutOfRangeIsExit2WithItsLine(String words) {
        Fixtures.script(folder, "shot('a') {\n duration 1.s\n " + words + "\n camera { at 0, 9, 0 }\n}");
        Spindrift.Run run = Spindrift.run("inspect", script, "--json").expect(2);
        assertThat(run.json().at("/error/line").asInt()).isEqualTo(3);
        assertThat(run.err()).contains("film.groovy:3: ");
    }

    @Test
    @Tag("gl")
    void aLatchedStillHoldsAStrikeThatItsFrameWouldMiss() {
        Fixtures.script(
                folder,
                Fixtures.TWO_SHOTS.replace(
                        "clouds 0 }", "clouds 0 }; lightning { strike at: 500.s, target: [900, 0] }"));
        Spindrift.run("still", script, "-o", folder.resolve("plain.png")).expect(0);
        Spindrift.run("still", script, "--latch", "-o", folder.resolve("held.png"))
                .expect(0);
        assertThat(Fixtures.brighterPixels(
                        PngReader.read(folder.resolve("held.png")), PngReader.read(folder.resolve("plain.png"))))
                .isGreaterThan(5);
    }

    @Test
    void inspectShowsStormsAndTheWeatherAtTheOriginAndAtTheCamera() {
        Fixtures.script(folder, """
                shot('a') {
                    duration 2.s
                    time '18:00'
                    location 50.km, 0
                    speed sky: 60
                    moon phase: 0.5
                    weather { storm 0.5, at: [0, -300], lightning: 0; fog 0.25 }
                    lightning { strike at: 1.s, target: [0, -900] }
                    camera { at 0, 9, 20.km }
                }
                """);
        List<JsonNode> frames =
                Spindrift.run("inspect", script, "--frames", "0,30").expect(0).jsonLines();
        JsonNode first = frames.get(0);
        assertThat(first.get("storms")).hasToString("[{\"strength\":0.5,\"at\":[0.0,-300.0]}]");
        assertThat(first.at("/weather/pressureHpa").asDouble()).isEqualTo(994);
        assertThat(first.at("/weather/storm").asDouble()).isEqualTo(0.5);
        assertThat(first.at("/weather/rain").asDouble()).isPositive();
        assertThat(first.at("/weather/fog").asDouble()).isEqualTo(0.25);
        assertThat(first.at("/camera/weather/pressureHpa").asDouble()).isEqualTo(1013);
        assertThat(first.at("/camera/weather/tint")).hasToString("[1.0,1.0,1.0]");
        assertThat(first.at("/sun/bearing").asDouble()).isCloseTo(270, within(1e-6));
        assertThat(first.at("/moon/bearing").asDouble()).isCloseTo(90, within(1e-6));
        assertThat(first.at("/moon/phase").asDouble()).isEqualTo(0.5);
        assertThat(frames.get(1).at("/sun/elevation").asDouble()).isBetween(-0.25, -0.15);
        assertThat(frames.get(1).get("clocks")).hasToString("{\"action\":64801.0,\"sky\":64860.0}");
        assertThat(frames).extracting(row -> row.get("bolts").asInt()).containsExactly(0, 1);
    }

    @Test
    @Tag("gl")
    void aStillOfAnOddSizeIsTheFrameThatRenderGives() {
        JsonNode result = Spindrift.run(
                        "still",
                        "--json",
                        "-o",
                        folder.resolve("new/a.png"),
                        script,
                        "--size",
                        "321x181",
                        "--shot",
                        "l'été 2",
                        "--at",
                        "0.03s",
                        "--quality",
                        "draft")
                .expect(0)
                .json();
        assertThat(result.get("rendered").asInt()).isEqualTo(1);
        assertThat(result.get("reused").asInt(-1)).isZero();
        assertThat(result.get("seconds").asDouble()).isPositive();
        assertThat(result.get("devices")).hasSize(1);
        Spindrift.Run render = Spindrift.run(
                        "render",
                        script,
                        "--quality",
                        "draft",
                        "--size",
                        "321x181",
                        "--frames",
                        "0,4",
                        "-o",
                        folder.resolve("f.#.png"))
                .expect(0);
        assertThat(render.out()).startsWith("Rendered 2 frames").hasLineCount(1);
        assertThat(render.err()).contains("2/2 frames").doesNotContain("\r");
        assertThat(PngReader.size(folder.resolve("new/a.png"))).hasToString("321x181");
        assertThat(folder.resolve("new/a.png")).hasSameBinaryContentAs(folder.resolve("f.4.png"));
        Spindrift.run("compare", folder.resolve("f.0.png"), folder.resolve("f.4.png"))
                .expect(1);
    }

    @Test
    void inspectPrintsALineForEachFrame() {
        List<JsonNode> frames =
                Spindrift.run("inspect", script, "--fps", 60).expect(0).jsonLines();
        assertThat(frames).hasSize(10);
        JsonNode frame = frames.get(7);
        assertThat(frame.get("frame").asInt()).isEqualTo(7);
        assertThat(frame.get("shot").asText()).isEqualTo("l'été 2");
        assertThat(frame.get("time").asDouble()).isEqualTo(1 / 60.0);
        assertThat(frame.at("/camera/position")).hasToString("[0.0,5.0,0.0]");
        assertThat(frame.at("/camera/forward/2").asDouble()).isCloseTo(-Math.cos(Math.toRadians(20)), within(1e-9));
        assertThat(frame.at("/camera/up/2").asDouble()).isCloseTo(Math.sin(Math.toRadians(20)), within(1e-9));
        assertThat(frame.at("/weather/windSpeed").asDouble()).isEqualTo(1);
        assertThat(frame.at("/weather/pressureHpa").asDouble()).isBetween(900.0, 1100.0);
        assertThat(frame.at("/sea/significantHeight").asDouble()).isStrictlyBetween(0.0, 0.1);
        assertThat(frames).extracting(row -> row.get("state").asText()).doesNotHaveDuplicates();
        assertThat(Spindrift.run("inspect", script, "--fps", 60, "--json")
                        .json()
                        .get("frames"))
                .containsExactlyElementsOf(frames);
    }

    @Test
    void theSummaryListsShotsAndTheirRanges() {
        assertThat(Spindrift.run("inspect", script, "--summary").expect(0).jsonLines())
                .extracting(row -> row.get("shot").asText() + " " + row.get("first") + "-" + row.get("last"))
                .containsExactly("wide 0-2", "l'été 2 3-4");
    }

    @Test
    @Tag("process")
    void whatAScriptPrintsStaysOffStandardOutput() throws IOException, InterruptedException {
        Fixtures.script(folder, "println 'one'\nSystem.out.println('two')\n" + Fixtures.TWO_SHOTS);
        Spindrift.Run run = Spindrift.runApart(folder, "inspect", "film.groovy", "--summary", "--json")
                .expect(0);
        assertThat(run.json().findValuesAsText("shot")).containsExactly("wide", "l'été 2");
        assertThat(run.err()).contains("one", "two");
    }

    @Test
    @Tag("gl")
    @Tag("process")
    void doctorTriesEverythingAndNamesWhatFails() throws IOException, InterruptedException {
        JsonNode report = Spindrift.run("doctor", "--json").expect(0).json();
        assertThat(report.get("devices")).isNotEmpty();
        assertThat(report.get("checks").findValuesAsText("name")).contains("opengl", "render", "video", "cache");
        List<String> noDrivers = List.of("env", "__EGL_VENDOR_LIBRARY_FILENAMES=" + folder.resolve("none.json"));
        try (Spindrift.Child child = Spindrift.start(folder, noDrivers, "doctor", "--cache", script)) {
            assertThat(child.finish().expect(3).out()).contains("FAIL  opengl", "FAIL  cache", "ok    video");
        }
    }

    @Test
    void theVersionHasTheBuildsHash() {
        assertThat(Spindrift.run("--version").expect(0).out())
                .matches("spindrift \\d+\\.\\d+\\.\\d+, build " + CodeHash.ofBuild() + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"render", "still", "inspect", "check", "approve", "compare", "encode", "doctor"})
    void everyCommandIsListedAndHasAnExample(String command) {
        assertThat(Spindrift.run("--help").expect(0).out()).contains("  " + command + " ");
        assertThat(Spindrift.run(command, "--help").expect(0).out())
                .contains("Examples:\n  spindrift " + command, "--json");
    }
}
