package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.Recording;
import spindrift.encoder.TestFrames;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.testing.OutputFiles;
import spindrift.film.ScriptInfo;
import spindrift.film.pattern.PatternRenderer;
import spindrift.film.source.FrameState;
import spindrift.film.source.Selection;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.sky.lightning.Bolt;
import spindrift.world.source.WorldSource;
import spindrift.world.state.WorldState;

/** Tests the sound of finished files. A fake renderer paints each frame by the strength of its lightning. */
class SoundFilesTest {
    private static final FrameSize SIZE = new FrameSize(16, 16);

    @TempDir
    Path folder;

    private RenderJob job(Path script, String... outputs) {
        return new RenderJob(
                ScriptInfo.of(script),
                Selection.wholeFilm(new WorldSource(ScriptLoader.load(script, Overrides.NONE))),
                RenderSettings.of(SIZE, Quality.DRAFT),
                Stream.of(outputs)
                        .map(output -> OutputPattern.parse(folder + "/" + output))
                        .toList());
    }

    private void run(RenderJob job) {
        new LocalJob(job, LocalOptions.of(folder.resolve("cache")), Reporter.SILENT)
                .run(TaskRunner.of(new PatternRenderer(PatternRenderer.DEVICE, SoundFilesTest::flash)));
    }

    private static PendingFrame flash(FrameState state, RenderSettings settings) {
        double strength = ((WorldState) state)
                .samples().get(0).sky().bolts().stream()
                        .mapToDouble(Bolt::strength)
                        .max()
                        .orElse(0);
        return () -> Fixtures.grey(SIZE, (int) (200 * strength));
    }

    @Test
    void theStormsThunderComesFiveSecondsAfterItsFlash() {
        run(job(Spindrift.SHOTS.resolve("storm.groovy"), "storm.mp4"));
        List<Frame> frames = TestFrames.decode(folder.resolve("storm.mp4"));
        Recording sound = Recording.of(folder.resolve("storm.mp4"));
        int flash = IntStream.range(0, frames.size())
                .filter(index -> (frames.get(index).rgb()[0] & 0xff) > 100)
                .findFirst()
                .orElseThrow();

        assertThat(flash).isEqualTo(30);
        assertThat(sound.length()).isEqualTo(8 * 48_000);
        assertThat(sound.onsetS() - flash / 30.0).isCloseTo(5, within(0.003));
        assertThat(sound.between(6, 6.4).levelDb())
                .isGreaterThan(sound.between(0, 6).levelDb() + 10);
    }

    @Test
    void fortyStrikesAtOnceInAHurricaneDoNotClipAfterDecoding() {
        run(job(Fixtures.script(folder, """
                shot('worst') {
                    duration 3.s
                    weather { wind 40; rain 1; waves gain: 3; swell 15 }
                    camera { key 0.s, at: [0, 1, 0], yaw: 0 }
                    lightning { 40.times { i -> strike at: (0.5 + i.intdiv(10) * 0.4).s, target: [i % 10, 0] } }
                }
                """), "a.mp4", "a.wav"));

        assertThat(Recording.of(folder.resolve("a.wav")).peak()).isBetween(0.5, 0.63);
        assertThat(Recording.of(folder.resolve("a.mp4")).peak()).isBetween(0.5, 0.95);
    }

    @Test
    void eachShotsFilesHaveThatShotsSound() {
        run(job(Fixtures.script(folder, Fixtures.TWO_SHOTS), "{shot}.mp4", "{shot}.wav", "all.wav"));
        Recording all = Recording.of(folder.resolve("all.wav"));
        Recording alone = Recording.of(folder.resolve("l'été 2.wav"));
        Recording inVideo = Recording.of(folder.resolve("l'été 2.mp4"));

        assertThat(Recording.of(folder.resolve("wide.mp4")).length()).isEqualTo(4800);
        assertThat(alone.samples(240, 3200).left())
                .isEqualTo(all.samples(5040, 8000).left());
        assertThat(inVideo.length()).isEqualTo(3200);
        assertThat(new Recording(alone.right(), inVideo.right()).correlation()).isGreaterThan(0.95);
    }

    @Test
    void noAudioLeavesNoTrack() {
        run(job(Fixtures.script(folder, Fixtures.TWO_SHOTS), "a.mp4").withoutAudio());

        assertThat(TestFrames.decode(folder.resolve("a.mp4"))).hasSize(5);
        assertThatThrownBy(() -> Recording.of(folder.resolve("a.mp4"))).isInstanceOf(BadInputException.class);
    }

    /** Device 99 does not exist, so the command would fail if it opened a device. */
    @ParameterizedTest
    @CsvSource({"0-299, 480480", "0-99x10, 16016", "'1,3-4,299', 6406"})
    void soundAloneNeedsNoDeviceAndIsAsLongAsItsFrames(String frames, int samples) {
        Path script = Fixtures.script(folder, """
                film { fps 29.97; size 65, 37 }
                shot('sea') { duration 300.frames; camera { key 0.s, at: [0, 9, 0], yaw: 0 } }
                """);
        Path wav = folder.resolve("out/a.wav");
        Spindrift.Run run = Spindrift.run("render", script, "--frames", frames, "--device", 99, "-o", wav, "--json");
        JsonNode result = run.expect(0).json();

        assertThat(result.get("rendered").asInt()).isZero();
        assertThat(result.get("devices")).isEmpty();
        assertThat(result.get("outputs").get(0).asText()).isEqualTo(wav.toString());
        assertThat(Recording.of(wav).length()).isEqualTo(samples);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            render SCRIPT -o DIR/a.wav --no-audio   | Leave out one
            render SCRIPT -o DIR/a.##.wav           | one file
            render SCRIPT -o DIR/a.wav -o DIR/a.wav | Two outputs
            still SCRIPT -o DIR/a.wav               | .png
            encode DIR/f.#.png -o DIR/a.wav         | film.mp4
            """)
    void soundThatCannotBeWrittenIsBadInput(String command, String advice) {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
        Object[] words = Stream.of(command.split(" "))
                .map(word -> word.replace("SCRIPT", script.toString()).replace("DIR", folder.toString()))
                .toArray();

        assertThat(Spindrift.run(words).expect(2).err()).contains(advice);
        assertThat(OutputFiles.in(folder)).containsExactly("film.groovy");
    }
}
