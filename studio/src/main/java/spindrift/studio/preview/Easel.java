package spindrift.studio.preview;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spindrift.engine.frame.Frame;
import spindrift.studio.board.Painter;

/**
 * Passes render requests from any thread to the render thread. Only each tab's newest request waits, so scrubbing
 * builds no backlog, and tabs take turns. A tab's draft request cancels its full-quality one.
 */
final class Easel {
    private record Ticket(String tab, Order order, CompletableFuture<Frame> result) {}

    /** The pending request of each tab, in the order in which they will be served. */
    private final Map<String, Ticket> waiting = new LinkedHashMap<>();

    private @Nullable Ticket painting;

    /** Queues a request. Its result is cancelled if a later request from the same tab supersedes it. */
    synchronized Future<Frame> order(String tab, Order order) {
        if (!order.sharp()) {
            trueFrames().filter(other -> other.tab().equals(tab)).forEach(Easel::cancel);
        }
        Ticket ticket = new Ticket(tab, order, new CompletableFuture<>());
        Optional.ofNullable(waiting.put(tab, ticket)).ifPresent(Easel::cancel);
        notifyAll();
        return ticket.result();
    }

    /** Cancels all full-quality renders, to free the processors for something more urgent. */
    synchronized void giveUpSharpening() {
        trueFrames().forEach(Easel::cancel);
    }

    private Stream<Ticket> trueFrames() {
        return Stream.concat(waiting.values().stream(), Stream.ofNullable(painting))
                .filter(ticket -> ticket.order().sharp());
    }

    private static void cancel(Ticket ticket) {
        ticket.result().cancel(false);
    }

    /** Renders requests until this thread is interrupted. A failure affects only its own request. */
    void work(Painter painter) throws InterruptedException {
        Sketcher sketcher = new Sketcher(painter);
        while (true) {
            Ticket ticket = next();
            Runnable checkpoint = () -> {
                if (ticket.result().isCancelled() || Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
            };
            try {
                checkpoint.run();
                ticket.result().complete(sketcher.paint(ticket.order(), checkpoint));
            } catch (RuntimeException e) {
                ticket.result().completeExceptionally(e);
            }
        }
    }

    private synchronized Ticket next() throws InterruptedException {
        painting = null;
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        while (waiting.isEmpty()) {
            wait();
        }
        Ticket ticket = waiting.values().iterator().next();
        waiting.remove(ticket.tab());
        painting = ticket;
        return ticket;
    }
}
