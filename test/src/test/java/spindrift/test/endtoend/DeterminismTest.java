package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.encoder.image.PngReader;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.DeviceChoice;
import spindrift.farm.local.DeviceRenderer;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.state.Timeline;

/** A frame is a function of its state: how and where it was reached leaves no mark. */
class DeterminismTest {
    /** The second shot starts 2 s before the first, so its frame 60 is the first's frame 0. */
    private static final String SCRIPT = """
            film { size 320, 180; seed 5 }
            scene('blow') { time '09:00'; weather { wind 15, from: 250; clouds 0.4 } }
            shot('late', scene: 'blow', from: 2.s) {
                duration 10.frames
                camera { lens 24.mm; key 0.s, at: [0, 10, 0], yaw: 290, pitch: -18 }
            }
            shot('early', scene: 'blow') {
                duration 61.frames
                camera { lens 24.mm; key 0.s, at: [0, 10, 0], yaw: 290, pitch: -18 }
            }
            """;

    @TempDir
    static Path folder;

    private static Path script;
    private static List<Frame> inSequence;

    @BeforeAll
    static void renderInSequence() {
        script = Fixtures.script(folder, SCRIPT);
        Spindrift.run("render", script, "--shot", "late", "-o", folder.resolve("whole/#.png"))
                .expect(0);
        inSequence = IntStream.range(0, 10)
                .mapToObj(frame -> read("whole/" + frame + ".png"))
                .toList();
    }

    private static Frame read(String name) {
        return PngReader.read(folder.resolve(name));
    }

    private static void assertIsFrame(int number, Frame frame) {
        assertThat(Fixtures.meanDifference(frame, inSequence.get(number)))
                .as("frame %d", number)
                .isZero();
    }

    /** With the sun behind the camera, only foam is bright and colourless in the near water. */
    @Test
    void foamIsInViewFromTheFirstFrameAndTheSeaMoves() {
        byte[] rgb = inSequence.get(0).rgb();
        long foam = IntStream.range(320 * 70, 320 * 180)
                .filter(pixel -> (rgb[3 * pixel] & 0xff) > 150
                        && Math.abs((rgb[3 * pixel + 2] & 0xff) - (rgb[3 * pixel] & 0xff)) < 20)
                .count();
        assertThat(foam).isBetween(20L, 320L * 110 / 3);
        assertThat(Fixtures.meanDifference(inSequence.get(0), inSequence.get(9)))
                .isGreaterThan(1);
    }

    @Test
    void backwards() {
        Timeline timeline = new Timeline(ScriptLoader.load(script, Overrides.NONE));
        RenderSettings settings = RenderSettings.of(timeline.film().size(), Quality.STANDARD);
        try (DeviceRenderer renderer = DeviceRenderer.open(DeviceChoice.AUTO, Spindrift.CACHE)) {
            for (int frame : new int[] {8, 7, 6, 5, 4, 3}) {
                assertIsFrame(
                        frame,
                        renderer.submit(timeline.stateAt(frame), settings).await());
            }
        }
    }

    @Test
    void asTheSecondChunkOfFive() {
        Spindrift.run("render", script, "--frames", "5-9", "-o", folder.resolve("chunk/#.png"))
                .expect(0);
        IntStream.range(5, 10).forEach(frame -> assertIsFrame(frame, read("chunk/" + frame + ".png")));
    }

    @Test
    void aloneInASecondProcess() throws IOException, InterruptedException {
        Spindrift.runApart(folder, "still", script, "--frame", 7, "-o", "alone.png")
                .expect(0);
        assertIsFrame(7, read("alone.png"));
    }

    @Test
    void fromAShotThatStartedEarlier() {
        Spindrift.run("render", script, "--shot", "early", "--frames", "0,30,60", "-o", folder.resolve("{shot}/#.png"))
                .expect(0);
        assertIsFrame(0, read("early/60.png"));
    }
}
