package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.TaskListener;
import spindrift.encoder.TestFrames;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.source.DeviceRenderer;
import spindrift.world.source.WorldSource;

/** Films lamps, a beam, glass, a bow wave and every kind of effect together, in slow motion and with motion blur. */
@Tag("gl")
class SlowMotionEffectsTest {
    private static final String SCRIPT = """
            film { size 160, 90; seed 5 }
            scene('action') {
                time '22:00'
                weather { wind 6, from: 250; clouds 0 }
                ship('tern') { start at: [0, 0], heading: 270, speed: 10.knots }
                light 'search', on: 'tern', at: [0, 8, -3], power: 5, cone: 14, yaw: -60, beam: true, shadows: true
                effect 'cargo', kind: 'fire', on: 'tern', at: [0, 2.3, -6], size: 2
                effect 'valve', kind: 'steam', on: 'tern', at: [0, 8, 4]
                effect 'pipe', kind: 'smoke', on: 'tern', at: [0, 3, 9]
                effect 'grinder', kind: 'sparks', on: 'tern', at: [-2, 3, 6]
                effect 'gun', kind: 'flash', on: 'tern', at: [-3, 3, 0], yaw: -90, from: 1.9.s
                effect 'shell', kind: 'explosion', at: [4, 3, -10], from: 1.6.s
                effect 'miss', kind: 'splash', at: [-20, 0, 10], from: 1.5.s, size: 2
            }
            shot('slow', scene: 'action', from: 2.s) {
                duration 1.s
                speed 0.02
                camera { lens 28.mm; at(-12, 6, 30); lookAt(-10, 5, 0); shutter 180, samples: 2 }
            }
            """;

    @Test
    void framesChangeALittleAtATimeAndAreTheSameInAnyOrder(@TempDir Path folder) {
        WorldSource source = new WorldSource(ScriptLoader.load(Fixtures.script(folder, SCRIPT), Overrides.NONE));
        RenderSettings settings = new RenderSettings(source.film().size(), Quality.DRAFT, 1);
        List<Frame> frames;
        try (DeviceRenderer renderer = DeviceRenderer.open(DeviceChoice.AUTO, Spindrift.CACHE, TaskListener.NONE)) {
            frames = Stream.of(10, 11, 12, 29, 11, 10)
                    .map(frame ->
                            renderer.submit(source.stateAt(frame), settings).await())
                    .toList();
        }
        double first = TestFrames.meanDifference(frames.get(0), frames.get(1));
        double second = TestFrames.meanDifference(frames.get(1), frames.get(2));

        assertThat(source.stateAt(10).samples()).hasSizeGreaterThan(1);
        assertThat(first).isPositive().isLessThan(0.3 * TestFrames.meanDifference(frames.get(0), frames.get(3)));
        assertThat(second).isBetween(first / 2, 2 * first);
        assertThat(frames.get(4).rgb()).isEqualTo(frames.get(1).rgb());
        assertThat(frames.get(5).rgb()).isEqualTo(frames.get(0).rgb());
    }
}
