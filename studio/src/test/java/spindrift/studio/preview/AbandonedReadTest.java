package spindrift.studio.preview;

import static spindrift.studio.Browser.await;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A save cancels the script load in progress, even inside one of the world's long simulations. */
@Timeout(60)
class AbandonedReadTest {
    /** Each script would simulate for many minutes in a method of the class that is named. */
    private record SlowScript(String simulation, String text) {}

    private static final List<SlowScript> SCRIPTS = List.of(
            new SlowScript("ShipActor", """
                    scene('sea') { weather { wind keys([0.s, 5], [14000.s, 25]) }; ship('tern') { start at: [0, 0], speed: 5 } }
                    shot('late', scene: 'sea', from: 14000.s) { duration 1.s; camera { follow 'tern', offset: [0, 9, 40] } }
                    """), new SlowScript("CameraClamp", """
                    shot('low') { duration 3600.s; weather { wind keys([0.s, 9], [3600.s, 25]) }
                        camera { key 0.s, at: [0, 1, 0]; key 3600.s, at: [9000, 1, 0]; clamp clearance: 2 } }
                    """), new SlowScript("CameraContext", """
                    shot('raft') { duration 3000.s; weather { wind keys([0.s, 9], [3000.s, 25]) }
                        camera { afloat at: [0, 0], height: 1 } }
                    """));

    @Test
    void threeSavesDuringSlowLoadsLeaveNoneRunning(@TempDir Path folder) throws Exception {
        String quick = "shot('a') { duration 1.s; camera { at 0, 9, 0 } }";
        List<Thread> abandoned = new ArrayList<>();
        try (PreviewFixture fixture = new PreviewFixture(folder, quick)) {
            for (SlowScript script : SCRIPTS) {
                fixture.save(fixture.script, script.text());
                await(() -> scriptThreadIn(script.simulation(), abandoned)
                        .map(abandoned::add)
                        .orElse(false));
            }
            fixture.save(fixture.script, quick);
            for (Thread thread : abandoned) {
                thread.join();
            }
        }
    }

    private static Optional<Thread> scriptThreadIn(String className, List<Thread> known) {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(entry -> entry.getKey().getName().equals("shot-script") && !known.contains(entry.getKey()))
                .filter(entry -> Arrays.stream(entry.getValue())
                        .anyMatch(frame -> frame.getClassName().endsWith("." + className)))
                .map(entry -> entry.getKey())
                .findFirst();
    }
}
