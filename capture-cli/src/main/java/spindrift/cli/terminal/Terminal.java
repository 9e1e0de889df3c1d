package spindrift.cli.terminal;

import com.fasterxml.jackson.databind.node.ObjectNode;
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
import spindrift.engine.error.MachineException;
import spindrift.farm.job.Reporter;

/** A command's two output streams. */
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

    /** It is interactive if standard error is a terminal that can redraw a line. */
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

    /** System.console() would answer for standard input and output, which are often redirected. */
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

    /** Standard output, for results too long to hold. */
    public PrintWriter out() {
        return out;
    }

    /** Since the command began, to the millisecond. */
    public double seconds() {
        return Duration.ofNanos(System.nanoTime() - startNanos).toMillis() / 1000.0;
    }

    /** Prints the command's one result, in whichever form was asked for. */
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

    /** The same, for a job that is done. Gives the exit code. */
    public int result(Delivery delivery) {
        result(List.of(delivery.summary(seconds())), keys -> delivery.describe(keys, seconds()));
        return ExitCode.DONE;
    }

    /** A line of the result that is wanted before the command ends. Under {@code --json} it is only logged. */
    public synchronized void early(String line) {
        if (json) {
            log(line);
        } else {
            out.println(line);
            flush();
        }
    }

    /** Returns false once the reader of a pipe has gone, as under {@code | head}. Any other fault is thrown. */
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
        return new Progress(verb, total, interactive, interactive ? this::drawBar : this::log, this::seconds);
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

    /** Shows a task whose shares, from 0 to 1, are given to the result. */
    public DoubleConsumer task(String name) {
        return new TaskProgress(name, interactive, interactive ? this::drawBar : this::log, this::seconds);
    }

    private synchronized void drawBar(String line) {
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

    /** How to go on, should the command be interrupted. */
    public synchronized void onInterrupt(String sentence) {
        advice = sentence;
    }

    /** From now on, whatever goes wrong is put down to the signal. */
    public void noteStopping() {
        stopping = true;
    }

    /** Reports the first failure, and returns the exit code for this one. */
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
