package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Frame;
import spindrift.encoder.TestFrames;
import spindrift.encoder.image.PngReader;

/** A chart is an ordinary shot, and its pixels are where the simulation says. */
@Tag("gl")
class ChartShotTest {
    /** The chart has 5 m in a pixel. The ship sails 1,000 m east, and the second shot pans a quarter of a pixel a frame. */
    private static final String SCRIPT = """
            film { size 480, 270 }
            scene('s') {
                time '23:30'
                island 'rock', recipe: 'mesa', radius: 80, at: [300, -250]
                ship('tern') { start at: [-600, 200], heading: 90, speed: 5; claim 'rock', at: 100.s, colour: '#1030c0' }
            }
            shot('draw', scene: 's') {
                duration 4.frames
                chart 'tern', until: 200.s, centre: [0, 0], width: 2400, tilt: 0, track: keys([0.s, 0], [1.frames, 1])
            }
            shot('pan', scene: 's') {
                duration 5.frames
                chart 'tern', until: 200.s, width: 2400, tilt: 0, track: 1, centre: [keys([0.s, 0], [4.frames, 5, 'linear']), 0]
            }
            shot('sea', scene: 's') { duration 4.frames; dissolve 2.frames; camera { key 0.s, at: [0, 9, 9000], pitch: 60 } }
            """;

    @TempDir
    static Path folder;

    private static Path script;

    @BeforeAll
    static void render() {
        script = Fixtures.script(folder, SCRIPT);
        Spindrift.run("render", script, "--frames", "0-7", "-o", folder.resolve("all/#.png"))
                .expect(0);
    }

    private static Frame frame(int number) {
        return PngReader.read(folder.resolve("all/" + number + ".png"));
    }

    private static int level(Frame frame, int x, int y, int channel) {
        return Byte.toUnsignedInt(frame.rgb()[3 * (480 * y + x) + channel]);
    }

    @Test
    void theTrackAndTheClaimAreDrawnAtTheirPlaces() {
        Frame before = frame(0);
        Frame after = frame(1);
        // The track is 200 m south of the centre, which is the line between rows 174 and 175.
        for (int x = 145; x < 300; x += 10) {
            int column = x;
            double[] inked = IntStream.range(171, 179)
                    .mapToDouble(y -> Math.max(level(before, column, y, 1) - level(after, column, y, 1), 0))
                    .toArray();
            double sum = DoubleStream.of(inked).sum();

            assertThat(sum).isGreaterThan(40);
            assertThat(IntStream.range(0, 8)
                                    .mapToDouble(row -> (171.5 + row) * inked[row])
                                    .sum()
                            / sum)
                    .isCloseTo(175, within(0.4));
        }
        ToIntFunction<Frame> blueness = frame -> IntStream.range(0, 100)
                .map(pixel -> level(frame, 295 + pixel % 10, 80 + pixel / 10, 2)
                        - level(frame, 295 + pixel % 10, 80 + pixel / 10, 0))
                .sum();
        assertThat(blueness.applyAsInt(after) - blueness.applyAsInt(before)).isGreaterThan(100 * 15);
    }

    /** The mean level of a patch changes steadily in a pan. A line that flickers makes it jump. */
    @Test
    void linesKeepTheirWeightAsTheyMove() {
        List<Frame> frames =
                IntStream.rangeClosed(4, 7).mapToObj(ChartShotTest::frame).toList();
        double worst = 0;
        for (int block = 0; block < 28 * 15; block++) {
            int left = 16 + 16 * (block % 28);
            int top = 16 + 16 * (block / 28);
            double[] means = frames.stream()
                    .mapToDouble(frame -> windowedMean(frame, left, top))
                    .toArray();
            worst = Math.max(worst, Math.abs(means[0] - means[1] - means[2] + means[3]));
        }
        assertThat(worst).isLessThan(1);
    }

    private static double windowedMean(Frame frame, int left, int top) {
        return IntStream.range(0, 256)
                        .mapToDouble(pixel -> level(frame, left + pixel % 16, top + pixel / 16, 1)
                                * Math.pow(Math.sin(Math.PI * (pixel % 16 + 0.5) / 16), 2))
                        .sum()
                / 128;
    }

    @Test
    void aFrameAloneIsTheFrameInSequence() {
        Spindrift.run("still", script, "--frame", 6, "-o", folder.resolve("alone.png"))
                .expect(0);

        assertThat(TestFrames.maxDifference(PngReader.read(folder.resolve("alone.png")), frame(6)))
                .isZero();
    }

    @Test
    void itDissolvesIntoTheScene() {
        Spindrift.run("render", script, "--frames", "7,9,12", "--size", "96x54", "-o", folder.resolve("mix/#.png"))
                .expect(0);

        assertThat(Stream.of(7, 9, 12)
                        .map(number -> TestFrames.red(PngReader.read(folder.resolve("mix/" + number + ".png")), 48, 20))
                        .toList())
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
    }

    @Test
    void inspectAndLintKnowIt() {
        JsonNode chart = Spindrift.run("inspect", script, "--frames", "1", "--json")
                .expect(0)
                .json()
                .at("/frames/0/chart");

        assertThat(chart.at("/head/0").asDouble()).isCloseTo(400, within(5.0));
        assertThat(chart.at("/islands/0/claimed").asBoolean()).isTrue();
        Spindrift.run("lint", script, "--shot", "pan").expect(0);
    }
}
