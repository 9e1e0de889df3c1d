package spindrift.farm.local;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import spindrift.engine.error.MachineException;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.Stored;

/** One local worker, as its job sees it. */
final class WorkerProcess implements AutoCloseable {
    private static final int STOP_WAIT_S = 2;

    private final Process process;
    private final PrintWriter tasks;
    private final BufferedReader replies;

    WorkerProcess(List<String> command) {
        try {
            process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            throw new MachineException("Cannot start a worker (" + e.getMessage() + "). Use fewer --workers.", e);
        }
        tasks = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8));
        replies = process.inputReader(StandardCharsets.UTF_8);
    }

    /** If the worker has died, the next reply says so. */
    void send(Record line) {
        tasks.println(Stored.text(line));
        tasks.flush();
    }

    /** Lines that are no replies, such as a crash report, are passed over. */
    WorkerTalk.Reply next() {
        try {
            for (String line = replies.readLine(); line != null; line = replies.readLine()) {
                Optional<WorkerTalk.Reply> reply = Stored.parse(line, WorkerTalk.Reply.class);
                if (reply.isPresent()) {
                    return reply.get();
                }
            }
            return death(" with exit code " + process.waitFor());
        } catch (IOException e) {
            return death("");
        } catch (InterruptedException e) {
            throw Interrupts.stopped();
        }
    }

    private static WorkerTalk.Reply death(String how) {
        return WorkerTalk.Reply.of(WorkerTalk.Kind.FAULT, 0, "Its process died" + how + ".");
    }

    /** SIGTERM lets it delete its unfinished files. */
    @Override
    public void close() {
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, STOP_WAIT_S, TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
    }
}
