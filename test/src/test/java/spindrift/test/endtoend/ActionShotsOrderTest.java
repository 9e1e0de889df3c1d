package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.Frame;
import spindrift.encoder.image.PngReader;

/** The example shots of ships in action have the same bits whichever frames came before. */
@Tag("gl")
@Tag("process")
class ActionShotsOrderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"duel, 105", "near-miss, 120", "sinking, 180", "convoy, 120", "chart, 120"})
    void aFrameAloneInAnotherProcessEqualsOneAfterOthers(String name, int frame)
            throws IOException, InterruptedException {
        Path script = Spindrift.SHOTS.resolve(name + ".groovy");
        String frames = (frame - 9) + "," + (frame - 1) + "," + frame;

        Spindrift.run("render", script, "--size", "192x108", "--frames", frames, "-o", folder.resolve("after/#.png"))
                .expect(0);
        Spindrift.runApart(folder, "render", script, "--size", "192x108", "--frames", frame, "-o", "alone/#.png")
                .expect(0);

        Frame alone = PngReader.read(folder.resolve("alone/" + frame + ".png"));
        assertThat(PngReader.read(folder.resolve("after/" + frame + ".png")).rgb())
                .isEqualTo(alone.rgb());
        assertThat(PngReader.read(folder.resolve("after/" + (frame - 1) + ".png"))
                        .rgb())
                .isNotEqualTo(alone.rgb());
    }
}
