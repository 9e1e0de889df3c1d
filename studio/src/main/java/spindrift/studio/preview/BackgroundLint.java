package spindrift.studio.preview;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import spindrift.core.task.DaemonThreads;
import spindrift.studio.lint.Lint;
import spindrift.studio.lint.LintFinding;
import spindrift.studio.lint.UncheckedObstacles;

/** Runs lint on a background thread, once for each script revision that a page asks about. A save cancels it. */
final class BackgroundLint implements AutoCloseable {
    /** The result of a completed check. */
    record Result(List<LintFinding> findings, UncheckedObstacles unchecked) {}

    private final Lint lint;
    private final Supplier<ScriptRevision> current;
    private final ExecutorService thread = DaemonThreads.executor("preview-lint");
    private long revision;
    private Future<Optional<Result>> check = CompletableFuture.completedFuture(Optional.empty());

    BackgroundLint(Lint lint, Supplier<ScriptRevision> current) {
        this.lint = lint;
        this.current = current;
    }

    /** Starts a revision's check if need be. Returns nothing if it is unfinished after the wait, or was cancelled. */
    Optional<Result> resultOf(long number, PreviewFilm loaded, Duration wait)
            throws InterruptedException, ExecutionException {
        try {
            return checkOf(number, loaded).get(wait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return Optional.empty();
        }
    }

    private synchronized Future<Optional<Result>> checkOf(long number, PreviewFilm loaded) {
        if (number < revision) {
            throw new CancellationException();
        }
        if (number > revision) {
            revision = number;
            check = thread.submit(() -> run(number, loaded));
        }
        return check;
    }

    private Optional<Result> run(long number, PreviewFilm loaded) {
        try {
            List<LintFinding> findings = lint.check(loaded.source(), loaded.shots(), () -> {
                ScriptRevision now = current.get();
                if (now.number() != number || now.loading() || thread.isShutdown()) {
                    throw new CancellationException();
                }
            });
            return Optional.of(new Result(findings, UncheckedObstacles.in(loaded.source(), loaded.shots())));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
