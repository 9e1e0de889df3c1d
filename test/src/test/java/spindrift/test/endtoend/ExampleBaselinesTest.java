package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExampleBaselinesTest {
    /** On a failure, the report that is left under target/ is ready for {@code spindrift approve}. */
    @Test
    void theExampleShotsMatchTheirBaselines() throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(
                "check",
                "--size",
                "640x360",
                "--baselines",
                "golden-frames/baselines",
                "--report",
                "target/golden-report"));
        try (Stream<Path> files = Files.list(Spindrift.SHOTS)) {
            files.map(file -> Spindrift.ROOT.relativize(file).toString())
                    .filter(name -> name.endsWith(".groovy"))
                    .sorted()
                    .forEach(arguments::add);
        }
        assertThat(Spindrift.runApart(Spindrift.ROOT, arguments.toArray())
                        .expect(0)
                        .out())
                .contains(" passed, 0 failed");
    }
}
