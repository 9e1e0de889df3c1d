package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.MachineException;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.task.TaskListener;
import spindrift.encoder.file.ChecksumTrailer;
import spindrift.encoder.image.PngReader;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.LocalWorker;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.local.WorkerTaskRunner;

/** Local worker processes on the real device. */
@Timeout(300)
class WorkersTest {
    private static final String FILM = Fixtures.TWO_SHOTS.replace("3.frames", "14.frames");

    @TempDir
    Path folder;

    @Test
    void aWorkerThatIsKilledIsReplacedAndTheFilesEqualThoseOfOneProcess() throws Exception {
        Path script = Fixtures.script(folder, FILM);
        Spindrift.run("render", script, "--quality", "draft", "-o", folder.resolve("one/##.png"))
                .expect(0);

        Spindrift.Run run;
        try (Spindrift.Child child = Spindrift.start(
                folder,
                List.of(),
                "render",
                script,
                "--quality",
                "draft",
                "-o",
                "two/##.png",
                "--workers",
                2,
                "--chunk",
                8,
                "--json")) {
            Jobs.await(
                    "both have begun",
                    () -> Files.exists(folder.resolve("two/00.png")) && Files.exists(folder.resolve("two/08.png")));
            child.process().children().findFirst().orElseThrow().destroyForcibly();
            run = child.finish().expect(0);
        }

        assertThat(run.err()).containsPattern("Worker \\d failed at frame \\d+\\. Its process died with exit code 137");
        assertThat(run.json().get("rendered").asInt()).isEqualTo(16);
        assertThat(Fixtures.filesIn(folder.resolve("two")))
                .isEqualTo(Fixtures.filesIn(folder.resolve("one")))
                .hasSize(17)
                .filteredOn(name -> name.endsWith(".png"))
                .allSatisfy(name -> assertThat(folder.resolve("two").resolve(name))
                        .hasSameBinaryContentAs(folder.resolve("one").resolve(name)));
    }

    @Test
    void workersWriteDeepFormatsWhoseExtraBitsAreTheRenderers() {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
        List<Object> words =
                new ArrayList<>(List.of("render", script, "--quality", "draft", "--frames", 0, "--workers", 1));
        Stream.of("a.png", "deep.png:bits=16", "a.exr:master", "a.mov:size=32x32,crop")
                .forEach(name -> words.addAll(List.of("-o", folder.resolve(name))));

        Spindrift.run(words.toArray()).expect(0);

        Frame deep = PngReader.picture(folder.resolve("deep.png")).deepFrame();
        short[] samples = deep.aov(Aov.DEEP).orElseThrow();
        assertThat(IntStream.range(0, samples.length)
                        .map(i -> samples[i])
                        .distinct()
                        .count())
                .isGreaterThan(1024);
        assertThat(Fixtures.meanDifference(deep, PngReader.read(folder.resolve("a.png"))))
                .isLessThan(1);
        assertThat(ChecksumTrailer.EXR.readVerifiedNote(folder.resolve("a.exr")))
                .isPresent();
        assertThat(Fixtures.decode(folder.resolve("a.mov"))).map(Frame::size).containsExactly(new FrameSize(32, 32));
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
        assertThat(Fixtures.decode(folder.resolve("film.mp4"))).hasSize(5);
    }

    @Test
    void aChunkThatKillsEveryWorkerFailsTheJobAndNamesItsFrame() {
        StandIn standIn = new StandIn();
        TaskRunner crew = new WorkerTaskRunner(
                List.of(standIn.device()),
                List.of("sh", "-c", "echo crashed; exit 134"),
                folder,
                TaskListener.NONE,
                Reporter.SILENT);
        LocalJob job = new LocalJob(
                Jobs.only(Jobs.of(folder, FILM, "#.png"), "3-5"), LocalOptions.of(folder), Reporter.SILENT);

        assertThatThrownBy(() -> job.run(crew))
                .isInstanceOf(MachineException.class)
                .hasMessage("Worker 1 failed 3 times, last at frame 3. Its process died with exit code 134.");
    }

    /** The first process stops before it reads its job, and each later one is a worker with a stand-in for its device. */
    @Test
    void aWorkerThatHangsIsReplaced() {
        String once = "if mkdir \"$0\" 2>/dev/null; then kill -STOP $$; fi; exec \"$@\"";

        List<String> notes = runOnStandIns(
                List.of("sh", "-c", once, folder.resolve("hung").toString()), List.of(new StandIn().device()));

        assertThat(notes)
                .anyMatch(note -> note.matches("warning: Worker 1 failed at frame 0. It hung.* takes its place."));
    }

    @Test
    void aWorkerWhoseDeviceIsBrokenLeavesItsChunksToTheOthers() {
        Device sound = new StandIn().device();
        Device broken = new Device(1, sound.renderer(), sound.driver(), sound.software(), sound.maxSide());

        assertThat(runOnStandIns(List.of(), List.of(sound, broken)))
                .anyMatch(note -> note.endsWith("The device is gone. The others go on without it."));
    }

    /** Returns the job's notes, after checking its pictures. */
    private List<String> runOnStandIns(List<String> wrapper, List<Device> devices) {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                StandInWorker.class.getName()));
        List<String> notes = new CopyOnWriteArrayList<>();
        Reporter reporter = new Reporter() {
            @Override
            public void note(String line) {
                notes.add(line);
            }

            @Override
            public Runnable begin(String verb, long frames) {
                return () -> {};
            }
        };
        RenderJob job = Jobs.of(folder, Jobs.shot("a", 12), "out/#.png");
        new LocalJob(job, LocalOptions.of(folder.resolve("cache")), Reporter.SILENT)
                .run(new WorkerTaskRunner(devices, command, folder, TaskListener.NONE, reporter));
        Jobs.assertPictures(job);
        return notes;
    }

    /** A worker process on which only device 0 works. */
    static final class StandInWorker {
        public static void main(String[] arguments) {
            LocalWorker.serve(System.in, new PrintWriter(System.out), () -> System.exit(0));
        }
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

    @Test
    void aDeviceThatIsNotThereIsAnErrorThatListsThem() {
        Path script = Fixtures.script(folder, FILM);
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
