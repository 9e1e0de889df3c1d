package spindrift.cli.terminal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.util.concurrent.AtomicDouble;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import spindrift.core.error.MachineException;
import spindrift.farm.job.Reporter;

/** A command's standard output, for results, and standard error, for progress and errors. */
public final class Terminal {
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean interactive;
    private final long startNanos = System.nanoTime();
    private boolean json;
    private boolean verbose;
    private boolean barShowing;
    private boolean failed;
    private String advice = "";
    private volatile boolean stopping;

    /** @param interactive whether standard error is a terminal that can redraw a line */
    public Terminal(PrintWriter out, PrintWriter err, boolean interactive) {
        this.out = out;
        this.err = err;
        this.interactive = interactive;
    }

    public static Terminal ofProcess() {
        return new Terminal(writer(FileDescriptor.out), writer(FileDescriptor.err), errorIsTerminal());
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
    }

    /** Tests standard error itself. System.console() tests standard input and output, which are often redirected. */
    private static boolean errorIsTerminal() {
        return !"dumb".equals(System.getenv("TERM")) && target(2).matches("/dev/(pts/|tty).*");
    }

    private static String target(int descriptor) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
        } catch (IOException e) {
            return "";
        }
    }

    public synchronized void configure(boolean wantsJson, boolean wantsVerbose) {
        json = wantsJson;
        verbose = wantsVerbose;
    }

    public synchronized boolean json() {
        return json;
    }

    /** Returns standard output, for results that are too long to hold in memory. */
    public PrintWriter out() {
        return out;
    }

    /** Returns the seconds since the command began, to the millisecond. */
    public double seconds() {
        return Duration.ofNanos(System.nanoTime() - startNanos).toMillis() / 1000.0;
    }

    /** Prints the command's result, as text or as JSON. */
    public synchronized void result(List<String> lines, Consumer<ObjectNode> keys) {
        clearBar();
        if (json) {
            ObjectNode document = Json.document();
            keys.accept(document);
            out.println(document);
        } else {
            lines.forEach(out::println);
        }
        flush();
    }

    /** Prints the result of a finished job, and returns the exit code. */
    public int result(JobSummary job) {
        result(List.of(job.summary(seconds())), keys -> job.describe(keys, seconds()));
        return ExitCode.DONE;
    }

    /** Prints a line of the result before the command ends. Under {@code --json} it is only logged. */
    public synchronized void printEarly(String line) {
        if (json) {
            log(line);
        } else {
            out.println(line);
            flush();
        }
    }

    /** Flushes standard output. Returns false if its pipe is closed, as by {@code | head}, and throws other errors. */
    public boolean flush() {
        if (!out.checkError()) {
            return true;
        }
        if (target(1).matches("(pipe|socket):.*")) {
            return false;
        }
        throw new MachineException("Cannot write to standard output. Check that its disk has room.");
    }

    public synchronized void log(String line) {
        clearBar();
        err.println(line);
        err.flush();
    }

    public Progress progress(String verb, long total) {
        return new Progress(verb, total, interactive, this::showProgress, this::seconds);
    }

    public Reporter reporter() {
        return new Reporter() {
            @Override
            public void note(String line) {
                log(line);
            }

            @Override
            public Runnable begin(String verb, long frames) {
                return progress(verb, frames)::advance;
            }
        };
    }

    /** Starts showing a task's progress, and returns a consumer of the fraction done, from 0 to 1. */
    public DoubleConsumer task(String name) {
        AtomicDouble shownS = new AtomicDouble(Double.NEGATIVE_INFINITY);
        DoubleConsumer task = fraction -> {
            if (interactive || fraction == 1 || seconds() - shownS.get() >= Progress.LINE_INTERVAL_S) {
                long percent = Math.round(100 * fraction);
                shownS.set(seconds());
                showProgress(name + (interactive ? Progress.cells(percent, 100) : " ") + percent + "%");
            }
        };
        task.accept(0);
        return task;
    }

    /** Redraws the bar on a terminal, or adds a line to a log. */
    private synchronized void showProgress(String line) {
        if (!interactive) {
            log(line);
            return;
        }
        err.print("\r" + line + "\033[K");
        err.flush();
        barShowing = true;
    }

    private void clearBar() {
        if (barShowing) {
            err.print("\r\033[K");
            err.flush();
            barShowing = false;
        }
    }

    /** Sets the advice that is printed if the command is interrupted. */
    public synchronized void onInterrupt(String sentence) {
        advice = sentence;
    }

    /** Makes any later failure be reported as an interruption. */
    public void markStopping() {
        stopping = true;
    }

    /** Prints a failure, unless one has been printed already, and returns its exit code. */
    public synchronized int fail(Throwable fault) {
        Failure failure =
                stopping || fault instanceof CancellationException ? Failure.interrupted(advice) : Failure.of(fault);
        if (!failed) {
            failed = true;
            log(failure.text());
            if (verbose) {
                fault.printStackTrace(err);
                err.flush();
            }
            if (json) {
                out.println(Json.document().<ObjectNode>set("error", failure.json()));
            }
            out.flush();
        }
        return failure.exitCode();
    }
}
