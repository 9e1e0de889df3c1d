package spindrift.cli.options;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.terminal.Terminal;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.task.Cancellation;
import spindrift.core.task.TaskListener;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.local.WorkerTaskRunner;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;
import spindrift.games.session.GameHost;
import spindrift.world.source.DeviceRenderer;
import spindrift.world.source.EarlyRenderer;
import spindrift.world.source.WorldSourceType;

/** The options that choose a device and a cache folder. */
public final class DeviceOptions {
    /** The worker's main class, as a string because its package depends on this one. */
    private static final String WORKER_MAIN = "spindrift.cli.LocalWorkerMain";

    @Option(names = "--device", paramLabel = "N|gpu|software", description = "Default: a GPU if there is one.")
    DeviceChoice device = DeviceChoice.AUTO;

    @Mixin
    CacheOptions cache = new CacheOptions();

    private final EarlyRenderer early = new EarlyRenderer();

    public DeviceChoice choice() {
        return device;
    }

    public Path cacheFolder() {
        return cache.folder();
    }

    /** Starts opening the built-in world's renderer, for {@link #open}. Close the result when the command ends. */
    public EarlyRenderer openEarly(Terminal terminal) {
        early.start(device, cacheFolder(), watcher(terminal));
        return early;
    }

    public FrameRenderer open(FrameSourceType source, Terminal terminal) {
        if (source instanceof WorldSourceType) {
            return early.take().orElseGet(() -> open(terminal));
        }
        early.close();
        return source.openRenderer(device, cacheFolder(), watcher(terminal));
    }

    /** Opens the built-in world's renderer, for a command that works on no other source. */
    public DeviceRenderer open(Terminal terminal) {
        return DeviceRenderer.open(device, cacheFolder(), watcher(terminal));
    }

    public GameHost gameHost(Terminal terminal) {
        return new GameHost(cacheFolder(), device, watcher(terminal));
    }

    /** Returns a runner with one worker process for each of these devices. */
    public TaskRunner workers(List<Device> devices, Terminal terminal) {
        return new WorkerTaskRunner(devices, workerCommand(), cacheFolder(), watcher(terminal), terminal.reporter());
    }

    /** Returns a worker's command: this process's Java and flags, less those that only one process can have. */
    private static List<String> workerCommand() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-XX:ErrorFile=" + Path.of(System.getProperty("java.io.tmpdir"), "spindrift-worker-%p.log"));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> !flag.matches("-(agentlib|javaagent|XX:StartFlightRecording).*"))
                .forEach(command::add);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), WORKER_MAIN));
        return command;
    }

    /** Returns a listener that shows each slow task's progress, and stops it between stages on an interrupt. */
    public static TaskListener watcher(Terminal terminal) {
        TaskListener tasks = description -> terminal.task(description).andThen(share -> {
            if (share < 1) {
                Cancellation.check();
            }
        });
        return TaskListener.withWarnings(tasks, warning -> terminal.log("warning: " + warning));
    }
}
