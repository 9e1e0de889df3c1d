package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.TestFrames;
import spindrift.encoder.file.ChecksumTrailer;
import spindrift.encoder.image.PngReader;
import spindrift.farm.testing.OutputFiles;

/** Tests local worker processes on the real device. */
@Tag("gl")
@Tag("process")
@Timeout(300)
class WorkersTest {
    @TempDir
    Path folder;

    @Test
    void twoWorkersWriteWhatOneProcessDoesAndDeepFormatsHaveTheRenderersExtraBits() {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS.replace("3.frames", "35.frames"));
        List<Object> words = new ArrayList<>(List.of("render", script, "--quality", "draft", "--frames", "0,29-31"));
        Spindrift.run(Stream.concat(words.stream(), Stream.of("-o", folder.resolve("one/##.png")))
                        .toArray())
                .expect(0);

        words.addAll(List.of("--workers", 2, "--chunk", 2, "--force", "--json"));
        Stream.of("two/##.png", "deep/##.png:bits=16", "deep/##.exr:master", "a.mov:size=32x32,crop")
                .forEach(name -> words.addAll(List.of("-o", folder.resolve(name))));
        assertThat(Spindrift.run(words.toArray())
                        .expect(0)
                        .json()
                        .get("rendered")
                        .asInt())
                .isEqualTo(4);

        assertThat(OutputFiles.in(folder.resolve("two")))
                .isEqualTo(OutputFiles.in(folder.resolve("one")))
                .filteredOn(name -> name.endsWith(".png"))
                .hasSize(4)
                .allSatisfy(name -> assertThat(folder.resolve("two").resolve(name))
                        .hasSameBinaryContentAs(folder.resolve("one").resolve(name)));

        Frame deep = PngReader.picture(folder.resolve("deep/00.png")).deepFrame();
        short[] samples = deep.aov(Aov.DEEP).orElseThrow();
        assertThat(IntStream.range(0, samples.length)
                        .map(i -> samples[i])
                        .distinct()
                        .count())
                .isGreaterThan(1024);
        assertThat(TestFrames.meanDifference(deep, PngReader.read(folder.resolve("two/00.png"))))
                .isLessThan(1);
        assertThat(ChecksumTrailer.EXR.readVerifiedNote(folder.resolve("deep/00.exr")))
                .isPresent();
        assertThat(TestFrames.decode(folder.resolve("a.mov")))
                .map(Frame::size)
                .hasSize(4)
                .containsOnly(new FrameSize(32, 32));
    }

    @Test
    void everyDeviceMakesAVideoWhoseGoldenFramesAreChecked() {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
        JsonNode result = Spindrift.run(
                        "render",
                        script,
                        "--quality",
                        "draft",
                        "--device",
                        "all",
                        "--force",
                        "-o",
                        folder.resolve("film.mp4"),
                        "--check",
                        "--report",
                        folder.resolve("report"),
                        "--json")
                .expect(1)
                .json();
        assertThat(result.findValuesAsText("verdict")).containsExactly("missing", "missing");
        assertThat(TestFrames.decode(folder.resolve("film.mp4"))).hasSize(5);
    }

    @Test
    void aDeviceThatIsNotThereIsAnErrorThatListsThem() {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
        assertThat(Spindrift.run("render", script, "-o", folder.resolve("#.png"), "--workers", 2, "--device", 99)
                        .expect(2)
                        .err())
                .contains("There is no device 99", "The devices are 0: ");
        assertThat(Spindrift.run("farm", "worker", "--store", folder, "--device", 99)
                        .expect(2)
                        .err())
                .contains("There is no device 99", "The devices are 0: ");
    }
}
