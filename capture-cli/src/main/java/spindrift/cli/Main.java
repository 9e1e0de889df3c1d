package spindrift.cli;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import spindrift.cli.command.Commands;
import spindrift.cli.terminal.Terminal;
import spindrift.core.file.PartialFile;

/** The entry point of the {@code spindrift} command. */
public final class Main {
    /** How long the command gets to close its device. A slow frame cannot be interrupted, and is not waited for. */
    private static final Duration STOP_WAIT = Duration.ofSeconds(3);

    private Main() {}

    public static void main(String[] arguments) {
        Terminal terminal = Terminal.ofProcess();
        // Standard output is for results only, so whatever a script or library prints goes to standard error.
        System.setOut(System.err);
        CountDownLatch done = new CountDownLatch(1);
        Thread worker = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(worker, terminal, done), "stop"));
        int exitCode;
        try {
            exitCode = Commands.run(arguments, terminal);
        } finally {
            done.countDown();
        }
        System.exit(exitCode);
    }

    /** Handles SIGINT and SIGTERM. Partial files are deleted first, because a SIGKILL may follow. */
    private static void stop(Thread worker, Terminal terminal, CountDownLatch done) {
        if (done.getCount() == 0) {
            return;
        }
        terminal.markStopping();
        worker.interrupt();
        PartialFile.abandonAll();
        try {
            if (!done.await(STOP_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                terminal.fail(new CancellationException());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
