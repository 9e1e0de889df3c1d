package spindrift.cli.options;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.terminal.Terminal;
import spindrift.engine.error.Cancellation;
import spindrift.engine.gl.Device;
import spindrift.engine.gl.DeviceChoice;
import spindrift.farm.line.DeviceRenderer;
import spindrift.farm.local.Crew;
import spindrift.farm.local.WorkerCrew;
import spindrift.engine.error.TaskListener;

/** Where frames are rendered. */
public final class DeviceOptions {
    /** Named in words, as the package that holds it uses this one. */
    private static final String WORKER_MAIN = "spindrift.cli.LocalWorkerMain";

    @Option(names = "--device", paramLabel = "N|gpu|software", description = "Default: a GPU if there is one.")
    DeviceChoice device = DeviceChoice.AUTO;

    @Mixin
    CacheOptions cache = new CacheOptions();

    public DeviceChoice choice() {
        return device;
    }

    public Path cacheFolder() {
        return cache.folder();
    }

    public DeviceRenderer open(Terminal terminal) {
        return DeviceRenderer.open(device, cacheFolder(), watcher(terminal));
    }

    /** A worker process for each of some devices. */
    public Crew workers(List<Device> devices, Terminal terminal) {
        return new WorkerCrew(devices, workerCommand(), cacheFolder(), () -> open(terminal), terminal.reporter());
    }

    /** This process's own Java and flags, but for those that only one process can have. */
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

    /** Shows each cook's progress, and stops it between two stages if the command is interrupted. */
    public static TaskListener watcher(Terminal terminal) {
        return description -> {
            DoubleConsumer task = terminal.task(description);
            return task.andThen(share -> {
                if (share < 1) {
                    Cancellation.check();
                }
            });
        };
    }
}
