package spindrift.games.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import spindrift.core.error.MachineException;
import spindrift.core.file.FileFaults;
import spindrift.core.file.TemporaryFolder;

/**
 * The processes of one run of a game, with their scratch folder and their log.
 *
 * <p>Each process leads a new process group. A watchdog in a group of its own kills them all and deletes the folder when
 * its standard input closes, which happens however this process ends, even by SIGKILL.
 */
public final class GameProcesses implements AutoCloseable {
    private static final String WATCHDOG = """
            while read -r pid; do targets="$targets $pid -$pid"; done
            for target in $targets; do kill -s KILL -- "$target"; done
            chmod -R u+rwX "$1"; rm -rf "$1" || { sleep 1; rm -rf "$1"; }
            """;

    private static final int CLOSE_WAIT_S = 30;

    private final Path folder = TemporaryFolder.create().path();
    private final List<Process> started = new ArrayList<>();
    private final Process watchdog;

    public GameProcesses() {
        watchdog = run(new ProcessBuilder("setsid", "sh", "-c", WATCHDOG, "spindrift-watchdog", folder.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD));
    }

    /** Returns a folder inside the scratch folder, and creates it. */
    public Path folder(String name) {
        try {
            return Files.createDirectories(folder.resolve(name));
        } catch (IOException e) {
            throw FileFaults.diskFault("Cannot write to " + folder + ". Free some space there.", e);
        }
    }

    public GameLog log() {
        return new GameLog(folder.resolve("log"));
    }

    /** Returns a command that writes to the log, and has a new profile, UTC, and none of the farm's secrets. */
    public ProcessBuilder command(List<String> words) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("setsid"), words.stream()).toList())
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().file().toFile()))
                .redirectError(ProcessBuilder.Redirect.appendTo(log().file().toFile()));
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("(TEMPORAL|SPINDRIFT)_.*|(WAYLAND_)?DISPLAY"));
        environment.put("XDG_CONFIG_HOME", folder("config").toString());
        environment.put("XDG_DATA_HOME", folder("data").toString());
        environment.put("TMPDIR", folder("tmp").toString());
        environment.put("TZ", "UTC");
        return builder;
    }

    /** Starts a {@link #command}. */
    public Process start(ProcessBuilder command) {
        Process process = run(command);
        started.add(process);
        try {
            watchdog.getOutputStream().write((process.pid() + "\n").getBytes(UTF_8));
            watchdog.getOutputStream().flush();
        } catch (IOException e) {
            process.destroyForcibly();
            throw new MachineException("Cannot watch over the game's processes: " + e.getMessage(), e);
        }
        return process;
    }

    /** Runs a {@link #command} to its end, and returns whether that came within a time. */
    public boolean runWithin(ProcessBuilder command, Duration limit, Runnable everySecond) {
        Process process = start(command);
        try {
            for (long second = 0; second < limit.toSeconds(); second++) {
                if (process.waitFor(1, TimeUnit.SECONDS)) {
                    return true;
                }
                everySecond.run();
            }
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static Process run(ProcessBuilder builder) {
        try {
            return builder.start();
        } catch (IOException e) {
            throw new MachineException(
                    "Cannot start a process. Games need setsid, from util-linux. " + e.getMessage(), e);
        }
    }

    /** Kills every process, and deletes the folder. */
    @Override
    public void close() {
        // A child may have left its group.
        started.stream().flatMap(Process::descendants).toList().forEach(ProcessHandle::destroyForcibly);
        IOUtils.closeQuietly(watchdog.getOutputStream());
        Stream.concat(Stream.of(watchdog), started.stream())
                .forEach(process -> process.onExit()
                        .completeOnTimeout(process, CLOSE_WAIT_S, TimeUnit.SECONDS)
                        .join());
        started.forEach(Process::destroyForcibly);
    }
}
