package spindrift.farm.line;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import spindrift.encoder.output.QueuedSinks;
import spindrift.engine.error.Cancellation;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.frame.Pass;
import spindrift.engine.frame.PendingFrame;
import spindrift.farm.job.RenderJob;
import spindrift.farm.piece.Finished;
import spindrift.farm.piece.Order;
import spindrift.farm.piece.Pixels;

/** Runs render tasks on the calling thread, which must be the renderer's. */
public final class Line {
    /** Receives the loop's progress, on the calling thread. */
    @FunctionalInterface
    public interface Listener {
        void rendered(Rendered frame);

        /** Reports the frame that is being worked on. Throwing stops the loop. */
        default void reached(long frame) {}
    }

    private record InFlight(
            Order order, Order.Step step, PendingFrame pixels, Optional<Pixels> known, Optional<Duration> submitting) {}

    private record Drawn(InFlight from, Frame frame, CompletableFuture<Pixels> pixels, Optional<Duration> took) {}

    private final RenderJob job;
    private final FrameRenderer renderer;
    private final Listener listener;

    public Line(RenderJob job, FrameRenderer renderer, Listener listener) {
        this.job = job;
        this.renderer = renderer;
        this.listener = listener;
    }

    /**
     * Runs the tasks. An interrupt throws {@link CancellationException}, keeps finished artifacts, and changes no other
     * file.
     *
     * @param extraSinks also get every frame, each on its own thread, and are closed at the end
     */
    public void fill(List<Order> orders, List<FrameSink> extraSinks) {
        try (QueuedSinks sinks = new QueuedSinks()) {
            PieceSinks pieces = new PieceSinks(job, orders);
            Stream.concat(pieces.sinks().stream(), extraSinks.stream()).forEach(sinks::add);
            // In software a frame takes seconds, so holding one back would only delay its file.
            int mostHashing = renderer.device().software() ? 0 : 1;
            Deque<InFlight> onDevice = new ArrayDeque<>();
            Deque<Drawn> hashing = new ArrayDeque<>();
            for (Order order : orders) {
                for (Order.Step step : order.steps()) {
                    Cancellation.check();
                    onDevice.add(begin(order, step));
                    // The device draws this frame while the previous one is read back, and hashed on another core.
                    if (onDevice.size() > 1) {
                        hashing.add(readBack(onDevice.remove()));
                    }
                    if (hashing.size() > mostHashing) {
                        deliver(hashing.remove(), pieces, sinks);
                    }
                }
            }
            onDevice.forEach(last -> hashing.add(readBack(last)));
            hashing.forEach(last -> deliver(last, pieces, sinks));
            Cancellation.check();
            sinks.finish();
        }
    }

    private InFlight begin(Order order, Order.Step step) {
        listener.reached(step.frame());
        Optional<KeptFrame> kept = KeptFrame.read(step);
        if (kept.isPresent()) {
            return new InFlight(order, step, kept.get()::frame, kept.map(KeptFrame::pixels), Optional.empty());
        }
        long start = System.nanoTime();
        PendingFrame pixels = renderer.submit(
                job.selection().source().stateAt(step.frame()),
                job.settings().with(order.passesToRender(step, job.settings().size())));
        return new InFlight(
                order, step, pixels, Optional.empty(), Optional.of(Duration.ofNanos(System.nanoTime() - start)));
    }

    private Drawn readBack(InFlight inFlight) {
        Order.Step step = inFlight.step;
        listener.reached(step.frame());
        long start = System.nanoTime();
        Frame frame = inFlight.pixels.await();
        for (Pass pass : inFlight.order.passesOf(step)) {
            if (frame.pass(pass).isEmpty()) {
                throw new IllegalStateException("Frame " + step.frame() + " lacks the pass " + pass);
            }
        }
        Optional<Duration> took = inFlight.submitting.map(time -> time.plusNanos(System.nanoTime() - start));
        CompletableFuture<Pixels> pixels = inFlight.known
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> CompletableFuture.supplyAsync(() -> Pixels.of(frame)));
        return new Drawn(inFlight, frame, pixels, took);
    }

    private void deliver(Drawn drawn, PieceSinks pieces, FrameSink sinks) {
        Order.Step step = drawn.from.step;
        listener.reached(step.frame());
        Finished finished = new Finished(step.frame(), step.fingerprint(), drawn.pixels.join());
        drawn.took.ifPresent(time -> listener.rendered(new Rendered(finished, time.toMillis() / 1000.0)));
        pieces.expect(drawn.from.order, step, finished.pixels());
        sinks.accept(step.frame(), drawn.frame);
    }
}
