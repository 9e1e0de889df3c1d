package spindrift.farm.prune;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.farm.testing.PatternProcess;
import spindrift.farm.testing.Waiting;

class RunMarkerTest {
    @TempDir
    Path folder;

    private List<String> running() {
        return new CachePruner(folder.resolve("cache"), CacheSection.OF_A_CACHE).running();
    }

    @Test
    @Tag("process")
    void aKilledRenderStopsCountingAsRunning() throws IOException {
        Process render =
                new ProcessBuilder(PatternProcess.command(List.of(), "hang", folder.toString(), "#.png")).start();
        try {
            Waiting.until("it runs", () -> !running().isEmpty() || !render.isAlive());
            assertThat(running()).containsExactly("a render");
        } finally {
            render.destroyForcibly().onExit().join();
        }

        assertThat(running()).isEmpty();
    }

    @Test
    void aRenderOnAnotherMachineCountsWhileItRenewsItsMarker() throws IOException {
        Path marker = Files.createDirectories(folder.resolve("cache/running"))
                .resolve(".spindrift-1000-elsewhere-1f.running");
        Files.createFile(marker);
        assertThat(running()).containsExactly("a render");

        Files.setLastModifiedTime(marker, FileTime.from(Instant.now().minus(Duration.ofMinutes(4))));

        assertThat(running()).isEmpty();
    }
}
