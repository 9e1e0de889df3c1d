package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.encoder.TestFrames;
import spindrift.encoder.image.PngReader;
import spindrift.farm.testing.OutputFiles;

@Tag("gl")
@Tag("process")
class GoldenWorkflowTest {
    @Test
    void aChangeIsCaughtShownAndApprovedByThePrintedCommand(@TempDir Path folder)
            throws IOException, InterruptedException {
        Path script = Fixtures.script(folder.resolve("shots"), Fixtures.TWO_SHOTS);
        Path report = folder.resolve("spindrift-report");
        Path baselines = folder.resolve("shots/baselines");

        Spindrift.Run missing = Spindrift.runApart(folder, "check", "shots/film.groovy", "-p", "stops=0.1")
                .expect(1);
        assertThat(missing.out())
                .contains("film/wide/first: missing", "spindrift approve 'film/l'\\''été 2/end'", "0 passed, 2 failed");
        assertThat(baselines).doesNotExist();
        Spindrift.runApart(folder, "approve").expect(0);
        assertThat(OutputFiles.in(baselines))
                .contains("film/wide/first.96x54-standard-stops=0.1.png")
                .hasSize(4);

        Fixtures.script(script.getParent(), Fixtures.TWO_SHOTS.replace("param('stops', 0)", "param('stops', 0) + 0.5"));
        Path video = folder.resolve("film.mp4");
        Spindrift.Run changed = Spindrift.run(
                        "render",
                        script,
                        "--size",
                        "96x54",
                        "-o",
                        video,
                        "--check",
                        "--report",
                        report,
                        "-p",
                        "stops=0.1")
                .expect(1);
        assertThat(TestFrames.decode(video)).hasSize(5);
        assertThat(changed.out()).contains("1 passed, 1 failed", "not the one that was approved");
        for (String label : List.of("expected:", "actual:", "heat map:")) {
            assertThat(PngReader.size(Path.of(after(label, changed.out())))).hasToString("96x54");
        }
        assertThat(Spindrift.run((Object[])
                                after("to accept it: spindrift", changed.out()).split(" "))
                        .expect(0)
                        .out())
                .contains("1 approved");

        JsonNode passing = Spindrift.run("check", script, "--exact", "--report", report, "-p", "stops=0.1", "--json")
                .expect(0)
                .json();
        assertThat(passing.get("passed").asInt()).isEqualTo(2);
        assertThat(passing.at("/results/0").fieldNames())
                .toIterable()
                .contains("name", "verdict", "expected", "actual", "heatMap");
    }

    private static String after(String label, String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> line.startsWith(label))
                .findFirst()
                .orElseThrow()
                .substring(label.length())
                .strip();
    }
}
