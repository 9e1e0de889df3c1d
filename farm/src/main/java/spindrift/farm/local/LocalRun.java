package spindrift.farm.local;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.image.PngSequenceSink;
import spindrift.encoder.output.OutputPattern;
import spindrift.encoder.output.QueuedSinks;
import spindrift.encoder.video.VideoSettings;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.frame.PendingFrame;
import spindrift.farm.job.RenderJob;
import spindrift.world.state.FrameState;

/** Runs a job to its end on the calling thread, which must be the renderer's. */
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
            job.outputs().forEach(output -> sinks.add(open(job, output)));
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

    private static void stopIfInterrupted() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private static FrameSink open(RenderJob job, OutputPattern output) {
        LongFunction<Path> fileOfFrame = frame -> job.fileOf(output, frame);
        return switch (output.format()) {
            case PNG -> new PngSequenceSink(fileOfFrame);
            case MP4 ->
                new VideoFiles(
                        fileOfFrame,
                        job.selection().frames().findFirst().orElseThrow(),
                        VideoSettings.silent(
                                job.settings().size(),
                                job.selection().timeline().film().rate()));
        };
    }
}
