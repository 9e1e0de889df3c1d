package spindrift.farm.local;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.concurrent.CancellationException;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.image.PngSequenceSink;
import spindrift.encoder.output.OutputPattern;
import spindrift.encoder.output.QueuedSinks;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.frame.PendingFrame;
import spindrift.farm.job.RenderJob;
import spindrift.world.state.FrameState;

/** Renders a job's pictures on the calling thread, which must be the renderer's. {@link SoundFiles} does the rest. */
public final class LocalRun {
    /** Hears of each frame once it is read back, on the calling thread. */
    @FunctionalInterface
    public interface Listener {
        void rendered(long filmFrame, Frame frame);
    }

    private record InFlight(long number, PendingFrame pixels) {}

    private LocalRun() {}

    /**
     * An interrupt ends the run with a {@link CancellationException}. Finished files stay, and no other is touched.
     *
     * @param extraSinks get every frame too, each on its own thread, and are closed at the end
     */
    public static void run(RenderJob job, Renderer renderer, List<FrameSink> extraSinks, Listener listener) {
        try (QueuedSinks sinks = new QueuedSinks()) {
            extraSinks.forEach(sinks::add);
            job.outputs().forEach(output -> job.firstFiles(output).forEach(PartialFile::prepare));
            job.outputs().forEach(output -> open(job, output).ifPresent(sinks::add));
            Deque<InFlight> onDevice = new ArrayDeque<>();
            PrimitiveIterator.OfLong frames = job.selection().frames().iterator();
            while (frames.hasNext()) {
                stopIfInterrupted();
                long number = frames.nextLong();
                FrameState state = job.selection().timeline().stateAt(number);
                onDevice.add(new InFlight(number, renderer.submit(state, job.settings())));
                // The device draws this frame while the one before is read back.
                if (onDevice.size() > 1) {
                    deliver(onDevice.remove(), sinks, listener);
                }
            }
            deliver(onDevice.remove(), sinks, listener);
            stopIfInterrupted();
            sinks.finish();
        }
    }

    private static void deliver(InFlight inFlight, FrameSink sinks, Listener listener) {
        Frame frame = inFlight.pixels().await();
        sinks.accept(inFlight.number(), frame);
        listener.rendered(inFlight.number(), frame);
    }

    static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private static Optional<FrameSink> open(RenderJob job, OutputPattern output) {
        return switch (output.format()) {
            case PNG -> Optional.of(new PngSequenceSink(frame -> job.fileOf(output, frame)));
            case MP4 -> Optional.of(new VideoFiles(job, output));
            case WAV -> Optional.empty();
        };
    }
}
