package spindrift.farm.line;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import spindrift.encoder.image.PngWriter;
import spindrift.encoder.video.VideoSink;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;
import spindrift.farm.job.RenderJob;
import spindrift.farm.piece.Label;
import spindrift.farm.piece.Order;
import spindrift.farm.piece.Pixels;

/** Two sinks that can run side by side: one publishes pictures, and the other segments. */
final class PieceSinks {
    private record Due(Order order, Order.Step step, Pixels pixels) {}

    private final RenderJob job;
    private final Queue<Due> forPictures = new ConcurrentLinkedQueue<>();
    private final Queue<Due> forSegments = new ConcurrentLinkedQueue<>();

    PieceSinks(RenderJob job) {
        this.job = job;
    }

    /** Call it before each frame goes to the sinks. */
    void expect(Order order, Order.Step step, Pixels pixels) {
        Due due = new Due(order, step, pixels);
        forPictures.add(due);
        forSegments.add(due);
    }

    List<FrameSink> sinks() {
        return List.of(FrameSink.of((number, frame) -> writePictures(forPictures.remove(), frame)), new Segments());
    }

    private static void writePictures(Due due, Frame frame) {
        String note = Label.of(due.step.fingerprint(), List.of(due.pixels)).note();
        due.step.targets().forEach(target -> PngWriter.write(target, frame, note));
    }

    private final class Segments implements FrameSink {
        private final List<Pixels> held = new ArrayList<>();
        private @Nullable VideoSink video;

        @Override
        public void accept(long frameNumber, Frame frame) {
            Due due = forSegments.remove();
            due.order.segment().ifPresent(segment -> {
                VideoSink open = video == null ? VideoSink.open(segment.file(), job.silentVideo()) : video;
                video = open;
                open.accept(frameNumber, frame);
                held.add(due.pixels);
                if (held.size() == due.order.steps().size()) {
                    open.finish(Label.of(segment.fingerprint(), held).note());
                    close();
                }
            });
        }

        @Override
        public void finish() {}

        @Override
        public void close() {
            if (video != null) {
                video.close();
            }
            video = null;
            held.clear();
        }
    }
}
