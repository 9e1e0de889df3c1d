package spindrift.farm.local;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import spindrift.core.error.MachineException;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.DaemonThreads;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.JobJson;
import spindrift.farm.local.WorkerProtocol.Reply;
import spindrift.farm.local.WorkerProtocol.ReplyKind;

/** The parent's handle on one worker process. Its pipes have their own threads, since a hung worker blocks them. */
final class WorkerProcess implements AutoCloseable {
    private static final int STOP_WAIT_S = 2;

    private final Process process;
    private final RenderSettings settings;
    private final PrintWriter tasks;
    private final ExecutorService writer = DaemonThreads.executor("worker-input");
    private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
    private final AtomicBoolean heardFrom = new AtomicBoolean();

    WorkerProcess(List<String> command, RenderSettings settings) {
        this.settings = settings;
        try {
            process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new MachineException("Cannot start a worker (" + e.getMessage() + "). Use fewer --workers.", e);
        }
        tasks = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8), true);
        DaemonThreads.start("worker-output", this::readReplies);
    }

    /** Sends one line. If the worker has died, the next reply says so. */
    synchronized void send(Record line) {
        String text = JobJson.text(line);
        if (!writer.isShutdown()) {
            writer.execute(() -> tasks.println(text));
        }
    }

    /** Queues the worker's replies, and skips other lines, such as a crash report. */
    private void readReplies() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                heardFrom.set(true);
                JobJson.parse(line, Reply.class)
                        .filter(reply -> reply.kind() != ReplyKind.ALIVE)
                        .ifPresent(replies::add);
            }
            replies.add(fault(
                    "Its process died with exit code " + process.onExit().join().exitValue() + "."));
        } catch (IOException e) {
            replies.add(fault("Its process died."));
        }
    }

    /** Returns the next reply, or a fault if the worker dies or hangs first. */
    Reply next() {
        HangDetector detector = new HangDetector(settings, cpuTime());
        try {
            while (true) {
                Reply reply = replies.poll(1, TimeUnit.SECONDS);
                if (reply != null) {
                    return reply;
                }
                Optional<String> hang = detector.secondPassed(cpuTime(), heardFrom.getAndSet(false));
                if (hang.isPresent()) {
                    return fault(hang.get());
                }
            }
        } catch (InterruptedException e) {
            throw Interrupts.stopped();
        }
    }

    private Duration cpuTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private static Reply fault(String message) {
        return Reply.of(ReplyKind.FAULT, 0, message);
    }

    /**
     * Stops the worker with SIGTERM, which lets it delete its partial files. The signal goes through the handle, since
     * {@code Process.destroy} would block on a full pipe.
     */
    @Override
    public synchronized void close() {
        if (writer.isShutdown()) {
            return;
        }
        writer.shutdownNow();
        process.toHandle().destroy();
        if (!endsSoon()) {
            process.toHandle().destroyForcibly();
            endsSoon();
        }
    }

    private boolean endsSoon() {
        return !process.onExit()
                .completeOnTimeout(process, STOP_WAIT_S, TimeUnit.SECONDS)
                .join()
                .isAlive();
    }
}
