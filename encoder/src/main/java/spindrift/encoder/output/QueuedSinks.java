package spindrift.encoder.output;

import com.google.common.base.Throwables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSink;

/**
 * Gives each frame to several sinks, each on a thread of its own. The caller waits while any sink is
 * {@link #BACKLOG} frames behind, so memory is flat however long the run. A sink's failure is thrown to the caller.
 */
public final class QueuedSinks implements FrameSink {
    /** The most frames queued for a sink. One in progress and one waiting keep both threads busy. */
    static final int BACKLOG = 2;

    private final List<SinkWorker> workers = new ArrayList<>();

    private static final class SinkWorker {
        private final FrameSink sink;
        private final ExecutorService thread =
                Executors.newSingleThreadExecutor(work -> new Thread(work, "frame-sink"));
        private final Deque<CompletableFuture<Void>> backlog = new ArrayDeque<>();
        private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);
        private volatile boolean closing;

        SinkWorker(FrameSink sink) {
            this.sink = sink;
        }

        /** Queues a step. It depends on the step before, so nothing runs after a failure. */
        void add(Runnable step) {
            last = last.thenRunAsync(
                    () -> {
                        if (!closing) {
                            step.run();
                        }
                    },
                    thread);
            backlog.add(last);
        }

        void drainTo(int steps) {
            while (!backlog.isEmpty()
                    && (backlog.size() > steps || backlog.element().isDone())) {
                await(backlog.remove());
            }
        }

        /**
         * Waits for the running step, even if interrupted, since it uses the sink's native handles. Then closes the
         * sink.
         */
        void close() {
            closing = true;
            last.exceptionally(reportedElsewhere -> null).join();
            thread.shutdown();
            sink.close();
        }
    }

    /** Takes ownership of a sink. Add them all before the first frame. */
    public void add(FrameSink sink) {
        workers.add(new SinkWorker(sink));
    }

    @Override
    public void accept(long frameNumber, Frame frame) {
        for (SinkWorker worker : workers) {
            worker.drainTo(BACKLOG - 1);
            worker.add(() -> worker.sink.accept(frameNumber, frame));
        }
    }

    /** Waits until every sink has taken all of its frames. */
    public void drain() {
        workers.forEach(worker -> worker.drainTo(0));
    }

    @Override
    public void finish() {
        workers.forEach(worker -> worker.add(worker.sink::finish));
        drain();
    }

    @Override
    public void close() {
        workers.forEach(SinkWorker::close);
    }

    private static void await(Future<Void> step) {
        try {
            step.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
            throw new IllegalStateException(e);
        }
    }
}
