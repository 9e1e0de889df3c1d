package spindrift.studio.preview;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import spindrift.core.task.DaemonThreads;

/** Loads a script, and reloads it whenever it or a file that it reads is saved. */
final class ScriptWatcher implements AutoCloseable {
    /** The polling interval. A save is loaded once the files have been unchanged for this long. */
    private static final long POLL_MS = 40;

    private final Path script;
    private final PreviewFilm.Loader loader;
    private final Runnable onSave;
    private final Consumer<String> log;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("preview-watcher"));
    private ScriptRevision revision = ScriptRevision.NONE;

    /** Creates a watcher that runs {@code onSave} as soon as it sees a change. */
    ScriptWatcher(Path script, PreviewFilm.Loader loader, Runnable onSave, Consumer<String> log) {
        this.script = script;
        this.loader = loader;
        this.onSave = onSave;
        this.log = log;
    }

    void start() {
        threads.execute(() -> {
            try {
                watch();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    synchronized ScriptRevision revision() {
        return revision;
    }

    /** Returns the current revision as soon as it satisfies a predicate, or else after a timeout. */
    synchronized ScriptRevision await(Predicate<ScriptRevision> condition, Duration timeout)
            throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (!condition.test(revision) && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return revision;
    }

    private void watch() throws InterruptedException {
        while (true) {
            FileSnapshot snapshot = new FileSnapshot();
            snapshot.add(script);
            load(snapshot);
            while (!snapshot.changed()) {
                Thread.sleep(POLL_MS);
            }
            publish(revision().whileLoading());
            onSave.run();
            FileSnapshot settling = snapshot;
            do {
                settling = settling.renewed();
                Thread.sleep(POLL_MS);
            } while (settling.changed());
        }
    }

    /** Loads the script. Another save cancels the load, so an endless loop blocks only until it is fixed. */
    private void load(FileSnapshot snapshot) throws InterruptedException {
        long startNanos = System.nanoTime();
        Future<PreviewFilm> reading = threads.submit(() -> loader.load(snapshot::add));
        try {
            while (!snapshot.changed()) {
                Optional<PreviewFilm> loaded = poll(reading);
                if (loaded.isPresent()) {
                    log.accept(String.format(
                            Locale.ROOT, "Read %s in %.2f s.", script, (System.nanoTime() - startNanos) / 1e9));
                    publish(revision().next(loaded.get()));
                    return;
                }
            }
        } catch (ExecutionException e) {
            PreviewError error = PreviewError.of(e);
            log.accept(error.text());
            publish(revision().next(error));
        } finally {
            reading.cancel(true);
        }
    }

    private static Optional<PreviewFilm> poll(Future<PreviewFilm> reading)
            throws InterruptedException, ExecutionException {
        try {
            return Optional.of(reading.get(POLL_MS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        }
    }

    private synchronized void publish(ScriptRevision next) {
        revision = next;
        notifyAll();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
