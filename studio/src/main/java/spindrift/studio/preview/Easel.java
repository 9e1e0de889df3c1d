package spindrift.studio.preview;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spindrift.engine.frame.Frame;
import spindrift.studio.board.Painter;

/**
 * Hands orders from any thread to the one that owns the renderer. Only the newest order waits, so that scrubbing never
 * builds a queue, and a true frame is given up as soon as a draft is wanted.
 */
final class Easel {
    private record Ticket(Order order, CompletableFuture<Frame> result) {}

    private @Nullable Ticket waiting;
    private @Nullable Ticket painting;

    /** The result is cancelled if a later order makes it stale. */
    synchronized Future<Frame> order(Order order) {
        if (waiting != null) {
            waiting.result().cancel(false);
        }
        if (!order.sharp()) {
            giveUpSharpening();
        }
        waiting = new Ticket(order, new CompletableFuture<>());
        notifyAll();
        return waiting.result();
    }

    /** Frees the processors for something more urgent. */
    synchronized void giveUpSharpening() {
        Stream.of(waiting, painting)
                .filter(ticket -> ticket != null && ticket.order().sharp())
                .forEach(ticket -> ticket.result().cancel(false));
    }

    /** Fills orders until this thread is interrupted. A picture that fails is its order's fault alone. */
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
        while (waiting == null) {
            wait();
        }
        Ticket ticket = waiting;
        waiting = null;
        painting = ticket;
        return ticket;
    }
}
