package spindrift.studio.preview;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.Frame;
import spindrift.studio.storyboard.DraftRenderer;

/**
 * Passes render requests from any thread to the render thread. Only each tab's newest request waits, so scrubbing
 * builds no backlog, and tabs take turns. A tab's draft request cancels its full-quality one.
 */
final class RenderQueue {
    private record PendingRender(String tab, PreviewRequest request, CompletableFuture<Frame> result) {}

    /** The pending request of each tab, in the order in which they will be served. */
    private final Map<String, PendingRender> waiting = new LinkedHashMap<>();

    private @Nullable PendingRender rendering;

    /** Queues a request. Its result is cancelled if a later request from the same tab supersedes it. */
    synchronized Future<Frame> submit(String tab, PreviewRequest request) {
        if (!request.fullQuality()) {
            fullRenders().filter(other -> other.tab().equals(tab)).forEach(RenderQueue::cancel);
        }
        PendingRender pending = new PendingRender(tab, request, new CompletableFuture<>());
        Optional.ofNullable(waiting.put(tab, pending)).ifPresent(RenderQueue::cancel);
        notifyAll();
        return pending.result();
    }

    /** Cancels all full-quality renders, to free the processors for something more urgent. */
    synchronized void cancelFullRenders() {
        fullRenders().forEach(RenderQueue::cancel);
    }

    private Stream<PendingRender> fullRenders() {
        return Stream.concat(waiting.values().stream(), Stream.ofNullable(rendering))
                .filter(pending -> pending.request().fullQuality());
    }

    private static void cancel(PendingRender pending) {
        pending.result().cancel(false);
    }

    /** Renders requests until this thread is interrupted. A failure affects only its own request. */
    void renderLoop(DraftRenderer renderer) throws InterruptedException {
        PreviewRenderer previewRenderer = new PreviewRenderer(renderer);
        while (true) {
            PendingRender pending = next();
            Runnable checkpoint = () -> {
                if (pending.result().isCancelled() || Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
            };
            try {
                checkpoint.run();
                pending.result().complete(previewRenderer.render(pending.request(), checkpoint));
            } catch (RuntimeException e) {
                pending.result().completeExceptionally(e);
            }
        }
    }

    private synchronized PendingRender next() throws InterruptedException {
        rendering = null;
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        while (waiting.isEmpty()) {
            wait();
        }
        PendingRender pending = waiting.values().iterator().next();
        waiting.remove(pending.tab());
        rendering = pending;
        return pending;
    }
}
