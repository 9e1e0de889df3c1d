package spindrift.farm.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.MachineException;
import spindrift.core.task.TaskListener;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.testing.OutputFiles;
import spindrift.farm.testing.PatternJobs;
import spindrift.farm.testing.PatternProcess;
import spindrift.farm.testing.RecordingReporter;
import spindrift.farm.testing.Waiting;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;

/** Tests worker processes, which find the test pattern's source on their class path. */
@Timeout(240)
@Execution(ExecutionMode.CONCURRENT)
class WorkerPoolTest {
    private static final Device DEVICE = PatternRenderer.DEVICE;

    @TempDir
    Path folder;

    private final RecordingReporter reporter = new RecordingReporter();

    /** Runs a job on workers whose command starts with a shell script, which ends by running its arguments. */
    private LocalJob.JobOutcome run(RenderJob job, String script, Device... devices) {
        List<String> command = new ArrayList<>(
                List.of("sh", "-c", script, folder.resolve("once").toString()));
        command.addAll(PatternProcess.command(List.of()));
        LocalOptions options = LocalOptions.of(folder.resolve("worker-cache"));
        return new LocalJob(job, options, Reporter.SILENT)
                .run(new WorkerTaskRunner(
                        List.of(devices), command, options.cacheFolder(), TaskListener.NONE, reporter));
    }

    private void renderImages(String script, Device... devices) {
        RenderJob job = PatternJobs.of(folder, PatternFilm.of("a", 12), "out/#.png");
        run(job, script, devices);
        PatternJobs.assertImages(job);
    }

    @Test
    @Tag("process")
    void twoWorkersWriteWhatOneProcessDoesAndASecondRunRendersNothing() {
        PatternFilm film = PatternFilm.of("a", 40).shot("b", 35);
        RenderJob job = PatternJobs.of(folder, film, "two/##.png", "two/film.mp4");
        PatternJobs.render(folder, PatternJobs.of(folder, film, "one/##.png", "one/film.mp4"), new PatternRenderer());

        assertThat(run(job, "exec \"$@\"", DEVICE, DEVICE).rendered()).isEqualTo(75);

        OutputFiles.assertCopied(folder.resolve("two"), folder.resolve("one"), 76);
        assertThat(run(job, "exit 1", DEVICE, DEVICE).rendered()).isZero();
    }

    @Test
    @Tag("process")
    void aWorkerThatIsKilledIsReplacedAndNoFrameIsLost() throws IOException {
        RenderJob job = PatternJobs.of(folder, PatternFilm.of("a", 1000), "out/#.png");
        CompletableFuture<LocalJob.JobOutcome> outcome = CompletableFuture.supplyAsync(
                () -> run(job, "echo $$ >> \"$0\"; exec \"$@\"", DEVICE, DEVICE), work -> new Thread(work).start());
        Waiting.until(
                "both have begun",
                () -> Files.exists(folder.resolve("out/0.png")) && Files.exists(folder.resolve("out/500.png")));

        long pid = Long.parseLong(Files.readAllLines(folder.resolve("once")).get(0));
        ProcessHandle.of(pid).orElseThrow().destroyForcibly();

        assertThat(outcome.join().rendered()).isEqualTo(1000);
        assertThat(reporter.notes())
                .anyMatch(note -> note.matches(
                        "warning: Worker \\d failed at frame \\d+\\. Its process died with exit code 137.*"));
        assertThat(OutputFiles.in(folder.resolve("out"))).hasSize(1000);
        PatternJobs.assertImages(job);
    }

    @Test
    @Tag("process")
    void aChunkThatKillsEveryWorkerFailsTheJobAndNamesItsFrame() {
        RenderJob job = PatternJobs.only(PatternJobs.of(folder, PatternFilm.of("a", 14), "#.png"), "3-5");

        assertThatThrownBy(() -> run(job, "echo crashed; exit 134", DEVICE))
                .isInstanceOf(MachineException.class)
                .hasMessage("Worker 1 failed 3 times, last at frame 3. Its process died with exit code 134.");
    }

    /** The first process stops itself before it reads its job. */
    @Test
    @Tag("process")
    void aWorkerThatHangsIsReplaced() {
        renderImages("if mkdir \"$0\" 2>/dev/null; then kill -STOP $$; fi; exec \"$@\"", DEVICE);

        assertThat(reporter.notes())
                .anyMatch(note -> note.matches("warning: Worker 1 failed at frame 0. It hung.* takes its place."));
    }

    @Test
    @Tag("process")
    void aWorkerWhoseDeviceIsBrokenLeavesItsChunksToTheOthers() {
        Device broken = new Device(1, DEVICE.renderer(), DEVICE.driver(), DEVICE.software(), DEVICE.maxSide());

        renderImages("exec \"$@\"", DEVICE, broken);

        assertThat(reporter.notes())
                .anyMatch(note -> note.endsWith("The device is gone. The others go on without it."));
    }

    @Test
    void allMeansEveryGpuOfTheFirstsKind() {
        List<Device> found = List.of(
                new Device(0, "Red", "1", false, 8192),
                new Device(1, "Blue", "1", false, 8192),
                new Device(2, "Red", "1", false, 8192),
                new Device(3, "llvmpipe", "1", true, 8192));
        List<Device> gpus = DeviceChoice.parse("all").pickAll(found);

        assertThat(WorkerTaskRunner.assign(gpus, OptionalInt.empty(), Reporter.SILENT))
                .map(Device::index)
                .containsExactly(0, 2);
        assertThat(WorkerTaskRunner.assign(gpus, OptionalInt.of(3), Reporter.SILENT))
                .map(Device::index)
                .containsExactly(0, 2, 0);
        assertThat(DeviceChoice.parse("all").pickAll(found.subList(3, 4))).hasSize(1);
    }
}
