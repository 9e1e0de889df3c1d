package spindrift.studio.preview;

import com.fasterxml.jackson.databind.node.ObjectNode;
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

/** Runs lint on a background thread, once for each script revision that a page asks about. A save cancels it. */
final class BackgroundLint implements AutoCloseable {

    private final Lint lint;
    private final Supplier<ScriptRevision> current;
    private final ExecutorService thread = DaemonThreads.executor("preview-lint");
    private long revision;
    private Future<Optional<ObjectNode>> check = CompletableFuture.completedFuture(Optional.empty());

    BackgroundLint(Lint lint, Supplier<ScriptRevision> current) {
        this.lint = lint;
        this.current = current;
    }

    /** Starts a revision's check if need be. Returns its JSON, unless it is unfinished after the wait, or cancelled. */
    Optional<ObjectNode> resultOf(long number, PreviewFilm loaded, Duration wait)
            throws InterruptedException, ExecutionException {
        try {
            return checkOf(number, loaded).get(wait.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            return Optional.empty();
        }
    }

    private synchronized Future<Optional<ObjectNode>> checkOf(long number, PreviewFilm loaded) {
        if (number < revision) {
            throw new CancellationException();
        }
        if (number > revision) {
            revision = number;
            check = thread.submit(() -> run(number, loaded));
        }
        return check;
    }

    private Optional<ObjectNode> run(long number, PreviewFilm loaded) {
        try {
            List<LintFinding> findings = loaded.inWorld((world, shots) -> lint.check(world, shots, () -> {
                        ScriptRevision now = current.get();
                        if (now.number() != number || now.loading() || thread.isShutdown()) {
                            throw new CancellationException();
                        }
                    }))
                    .orElse(List.of());
            return Optional.of(PageJson.lint(loaded, findings));
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
