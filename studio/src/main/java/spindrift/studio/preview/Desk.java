package spindrift.studio.preview;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Loads a script, and reloads it whenever it or a file that it reads is saved. */
final class Desk implements AutoCloseable {
    /** The polling interval. A save is loaded once the files have been unchanged for this long. */
    private static final long GLANCE_MS = 40;

    private final Path script;
    private final Cut.Reader reader;
    private final Runnable onSave;
    private final Consumer<String> log;
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("preview-desk"));
    private Edition edition = Edition.NONE;

    /** Creates a watcher that runs {@code onSave} as soon as it sees a change. */
    Desk(Path script, Cut.Reader reader, Runnable onSave, Consumer<String> log) {
        this.script = script;
        this.reader = reader;
        this.onSave = onSave;
        this.log = log;
    }

    void open() {
        threads.execute(() -> {
            try {
                watch();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    synchronized Edition edition() {
        return edition;
    }

    /** Returns the current revision as soon as it satisfies a predicate, or else after a timeout. */
    synchronized Edition await(Predicate<Edition> isNews, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!isNews.test(edition) && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return edition;
    }

    private void watch() throws InterruptedException {
        while (true) {
            Stamps stamps = new Stamps();
            stamps.note(script);
            read(stamps);
            while (!stamps.changed()) {
                Thread.sleep(GLANCE_MS);
            }
            publish(edition().whileReading());
            onSave.run();
            Stamps settling = stamps;
            do {
                settling = settling.renewed();
                Thread.sleep(GLANCE_MS);
            } while (settling.changed());
        }
    }

    /** Loads the script. Another save cancels the load, so an endless loop blocks only until it is fixed. */
    private void read(Stamps stamps) throws InterruptedException {
        long startNanos = System.nanoTime();
        Future<Cut> reading = threads.submit(() -> reader.read(stamps::note));
        try {
            while (!stamps.changed()) {
                Optional<Cut> cut = glanceAt(reading);
                if (cut.isPresent()) {
                    log.accept(String.format(
                            Locale.ROOT, "Read %s in %.2f s.", script, (System.nanoTime() - startNanos) / 1e9));
                    publish(edition().next(cut.get()));
                    return;
                }
            }
        } catch (ExecutionException e) {
            Trouble trouble = Trouble.of(Objects.requireNonNullElse(e.getCause(), e));
            log.accept(trouble.text());
            publish(edition().next(trouble));
        } finally {
            reading.cancel(true);
        }
    }

    private static Optional<Cut> glanceAt(Future<Cut> reading) throws InterruptedException, ExecutionException {
        try {
            return Optional.of(reading.get(GLANCE_MS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        }
    }

    private synchronized void publish(Edition next) {
        edition = next;
        notifyAll();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
