package spindrift.test.benchmark;

import io.temporal.api.history.v1.HistoryEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.TaskListener;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.client.JobWaiter;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.node.FarmNode;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.SchedulingOptions;
import spindrift.film.ScriptInfo;
import spindrift.film.pattern.RendererOverride;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameState;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.source.WorldSource;
import spindrift.world.source.WorldSourceType;

/**
 * Times the farm on a real Temporal server on loopback. {@code scripts/farm-bench} runs it from the checkout's root, as a
 * single source file.
 */
public final class FarmBenchmark {
    private static final double LEAST_GAIN = 1.7;
    private static final double MOST_SCHEDULING = 0.05;
    private static final Path FOLDER = Path.of("target", "farm-bench").toAbsolutePath();
    private static final Path SCRIPT = Path.of("shot-scripts/shots/open-sea.groovy");
    private static final FrameSize SIZE = new FrameSize(1280, 720);
    private static final int FRAMES = 80;
    private static final int CEILING_FRAMES = 100_000;

    /** @param busyS the time from each activity's start to its end, summed */
    private record Run(double seconds, double busyS) {}

    private final List<Process> processes = new ArrayList<>();
    private final Store store = Store.forWriting(FOLDER.resolve("store"));
    private final String address;
    private final TemporalServer server;

    private FarmBenchmark() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> processes.forEach(Process::destroyForcibly)));
        start(
                "server",
                "temporal server start-dev --headless --ip 127.0.0.1 --db-filename target/farm-bench/temporal.db --port "
                        + address.split(":", -1)[1]);
        server = connect();
    }

    public static void main(String[] arguments) throws IOException {
        String part = String.join(" ", arguments);
        if (!part.matches("|workers|ceiling")) {
            System.err.println("Usage: scripts/farm-bench [workers | ceiling]");
            System.exit(2);
        }
        FileUtils.deleteQuietly(FOLDER.toFile());
        FarmBenchmark benchmark = new FarmBenchmark();
        boolean met = part.equals("ceiling") || benchmark.workers();
        if (!part.equals("workers")) {
            benchmark.ceiling();
        }
        System.exit(met ? 0 : 1);
    }

    private Process start(String name, String command) throws IOException {
        Process process = new ProcessBuilder(command.split(" ", -1))
                .redirectErrorStream(true)
                .redirectOutput(FOLDER.resolve(name + ".log").toFile())
                .start();
        processes.add(process);
        return process;
    }

    private TemporalServer connect() {
        for (int tries = 0; tries < 100; tries++) {
            try {
                return TemporalServer.connect(Map.of("TEMPORAL_ADDRESS", address));
            } catch (MachineException | BadInputException e) {
                Interrupts.sleep(Duration.ofMillis(300));
            }
        }
        throw new IllegalStateException("The server did not start. See " + FOLDER.resolve("server.log"));
    }

    private Process worker(int core) throws IOException {
        return start(
                "worker" + core,
                "taskset -c " + core
                        + " ./spindrift farm worker --device software --store target/farm-bench/store --server "
                        + address);
    }

    private boolean workers() throws IOException {
        Process first = worker(0);
        Process second = worker(1);
        // Fills the store's bakes, and makes both workers compile their shaders.
        run(job(SCRIPT, SIZE, "0-" + (FRAMES - 1) + "x10"), 1);
        Run two = run(job(SCRIPT, SIZE, "0-" + (FRAMES - 1)), FrameChunk.DEFAULT_FRAMES);
        second.destroy();
        second.onExit().join();
        Run one = run(job(SCRIPT, SIZE, "0-" + (FRAMES - 1)), FrameChunk.DEFAULT_FRAMES);
        first.destroy();
        first.onExit().join();

        double gain = one.seconds / two.seconds;
        double scheduling = 1 - one.busyS / one.seconds;
        print("%d frames of the open sea at %s, each worker pinned to a core", FRAMES, SIZE);
        print(
                "One worker %.1f s, two %.1f s: %.2f times the rate. The aim is %.1f.",
                one.seconds, two.seconds, gain, LEAST_GAIN);
        print(
                "With one, %.1f%% of the job lay outside its chunks. The aim is under %.0f%%.",
                100 * scheduling, 100 * MOST_SCHEDULING);
        return gain >= LEAST_GAIN && scheduling < MOST_SCHEDULING;
    }

    private void ceiling() throws IOException {
        Path script = Files.writeString(
                FOLDER.resolve("long.groovy"),
                "shot('long') { duration " + CEILING_FRAMES
                        + ".frames; weather { wind 3 }; camera { key 0.s, at: [0, 9, 0], yaw: 0 } }");
        for (String name : List.of("one", "two")) {
            new FarmNode(
                    server,
                    store,
                    new FarmNode.Setup(
                            name,
                            List.of(new RendererOverride(new WorldSourceType(), new Blank())),
                            DeviceChoice.AUTO,
                            TaskListener.NONE,
                            Optional.empty(),
                            true),
                    Reporter.SILENT);
        }
        Run run = run(job(script, new FrameSize(2, 2), "0-" + (CEILING_FRAMES - 1)), FrameChunk.DEFAULT_FRAMES);
        print("The scheduler's own ceiling, with a stand-in that draws nothing: this is no speed of rendering.");
        print(
                "%d frames in chunks of %d took %.0f s on two workers: %.0f frames a second, with their fingerprints and files.",
                CEILING_FRAMES, FrameChunk.DEFAULT_FRAMES, run.seconds, CEILING_FRAMES / run.seconds);
    }

    private static RenderJob job(Path script, FrameSize size, String frames) {
        Selection all = Selection.wholeFilm(new WorldSource(ScriptLoader.load(script, Overrides.NONE)));
        return new RenderJob(
                ScriptInfo.of(script),
                all.only(FrameList.parse(frames)),
                RenderSettings.of(size, Quality.STANDARD),
                List.of(OutputPattern.parse("#.png")));
    }

    /** Times are the server's own, from the histories of the job's runs. */
    private Run run(RenderJob job, int chunkFrames) {
        FarmClient farm = new FarmClient(server);
        JobId id = farm.submit(
                store, job, new SchedulingOptions(chunkFrames, 3, "", true, SchedulingOptions.DEFAULT.heartbeatS()));
        JobStatus end =
                new JobWaiter(farm, Reporter.SILENT).await(farm.status(id).orElseThrow());
        if (end.state() != JobStatus.State.DONE) {
            throw new IllegalStateException(end.toString());
        }
        DoubleSummaryStatistics timesS = new DoubleSummaryStatistics();
        IntSummaryStatistics histories = new IntSummaryStatistics();
        double busyS = 0;
        String run = null;
        do {
            List<HistoryEvent> events =
                    server.client().fetchHistory(JobWorkflow.PREFIX + id, run).getEvents();
            for (HistoryEvent event : events) {
                timesS.accept(secondsOf(event));
                if (event.hasActivityTaskCompletedEventAttributes()) {
                    long started =
                            event.getActivityTaskCompletedEventAttributes().getStartedEventId();
                    busyS += secondsOf(event) - secondsOf(events.get((int) started - 1));
                }
            }
            histories.accept(events.size());
            run = events.get(0).getWorkflowExecutionStartedEventAttributes().getContinuedExecutionRunId();
        } while (!run.isEmpty());
        System.err.println(
                "A job ended, in " + histories.getCount() + " histories of at most " + histories.getMax() + " events.");
        return new Run(timesS.getMax() - timesS.getMin(), busyS);
    }

    private static double secondsOf(HistoryEvent event) {
        return event.getEventTime().getSeconds() + 1e-9 * event.getEventTime().getNanos();
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    private static final class Blank implements FrameRenderer {
        @Override
        public Device device() {
            return new Device(0, "stand-in", "none", true, FrameSize.MAX_SIDE);
        }

        @Override
        public PendingFrame submit(FrameState state, RenderSettings settings) {
            byte[] rgb = new byte[settings.size().pixels() * Frame.CHANNELS];
            // A node whose trial frame is all black does not start.
            rgb[0] = 1;
            return () -> new Frame(settings.size(), rgb);
        }

        @Override
        public void close() {}
    }
}
