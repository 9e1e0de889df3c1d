package spindrift.farm.line;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import spindrift.encoder.video.Encoding;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;
import spindrift.farm.job.RenderJob;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Label;
import spindrift.farm.piece.Order;
import spindrift.farm.piece.Pixels;

/** The frame sinks that write artifacts in parallel: one for images, and one for each encoding's segments. */
final class PieceSinks {
    private record Due(Order order, Order.Step step, Pixels pixels) {}

    private final RenderJob job;
    private final List<Queue<Due>> queues = new ArrayList<>();
    private final List<FrameSink> sinks = new ArrayList<>();

    PieceSinks(RenderJob job, List<Order> orders) {
        this.job = job;
        Queue<Due> forPictures = newQueue();
        sinks.add(FrameSink.of((number, frame) -> writePictures(forPictures.remove(), frame)));
        orders.stream()
                .flatMap(order -> order.segments().stream())
                .map(Order.Segment::encoding)
                .distinct()
                .forEach(encoding -> sinks.add(new Segments(encoding)));
    }

    private Queue<Due> newQueue() {
        Queue<Due> queue = new ConcurrentLinkedQueue<>();
        queues.add(queue);
        return queue;
    }

    /** Tells the sinks where the next frame goes. Call it before passing them that frame. */
    void expect(Order order, Order.Step step, Pixels pixels) {
        Due due = new Due(order, step, pixels);
        queues.forEach(queue -> queue.add(due));
    }

    List<FrameSink> sinks() {
        return sinks;
    }

    private static void writePictures(Due due, Frame frame) {
        for (Order.Picture target : due.step.targets()) {
            Label label = Label.of(Keys.picture(due.step.fingerprint(), target.format()), List.of(due.pixels));
            target.format().write(target.file(), frame, label.note());
        }
    }

    private final class Segments implements FrameSink {
        private final VideoSettings settings;
        private final Queue<Due> queue = newQueue();
        private final List<Pixels> held = new ArrayList<>();
        private @Nullable VideoSink video;

        Segments(Encoding encoding) {
            settings = job.segments(encoding);
            settings.requireEncoder();
        }

        @Override
        public void accept(long frameNumber, Frame frame) {
            Due due = queue.remove();
            for (Order.Segment segment : due.order.segments()) {
                if (segment.encoding().equals(settings.encoding())) {
                    VideoSink open = video == null ? VideoSink.open(segment.file(), settings) : video;
                    video = open;
                    open.accept(frameNumber, frame);
                    held.add(due.pixels);
                    if (held.size() == due.order.steps().size()) {
                        open.finish(Label.of(segment.fingerprint(), held).note());
                        close();
                    }
                }
            }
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
