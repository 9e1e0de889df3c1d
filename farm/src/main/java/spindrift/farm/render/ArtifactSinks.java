package spindrift.farm.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSink;
import spindrift.encoder.video.Encoding;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;
import spindrift.farm.artifact.ArtifactKeys;
import spindrift.farm.artifact.ArtifactMetadata;
import spindrift.farm.artifact.PixelSummary;
import spindrift.farm.artifact.RenderTask;
import spindrift.farm.job.RenderJob;

/** The frame sinks that write artifacts in parallel: one for images, and one for each encoding's segments. */
final class ArtifactSinks {
    private record QueuedFrame(RenderTask task, RenderTask.FrameStep step, PixelSummary pixels) {}

    private final RenderJob job;
    private final List<Queue<QueuedFrame>> queues = new ArrayList<>();
    private final List<FrameSink> sinks = new ArrayList<>();

    ArtifactSinks(RenderJob job, List<RenderTask> tasks) {
        this.job = job;
        Queue<QueuedFrame> forPictures = newQueue();
        sinks.add(FrameSink.of((number, frame) -> writeImages(forPictures.remove(), frame)));
        tasks.stream()
                .flatMap(task -> task.segments().stream())
                .map(RenderTask.SegmentFile::encoding)
                .distinct()
                .forEach(encoding -> sinks.add(new SegmentSink(encoding)));
    }

    private Queue<QueuedFrame> newQueue() {
        Queue<QueuedFrame> queue = new ConcurrentLinkedQueue<>();
        queues.add(queue);
        return queue;
    }

    /** Tells the sinks where the next frame goes. Call it before passing them that frame. */
    void expect(RenderTask task, RenderTask.FrameStep step, PixelSummary pixels) {
        QueuedFrame due = new QueuedFrame(task, step, pixels);
        queues.forEach(queue -> queue.add(due));
    }

    List<FrameSink> sinks() {
        return sinks;
    }

    private static void writeImages(QueuedFrame due, Frame frame) {
        for (RenderTask.ImageFile target : due.step.targets()) {
            ArtifactMetadata metadata = ArtifactMetadata.of(
                    ArtifactKeys.image(due.step.fingerprint(), target.format()), List.of(due.pixels));
            target.format().write(target.file(), frame, metadata.toJson());
        }
    }

    private final class SegmentSink implements FrameSink {
        private final VideoSettings settings;
        private final Queue<QueuedFrame> queue = newQueue();
        private final List<PixelSummary> held = new ArrayList<>();
        private @Nullable VideoSink video;

        SegmentSink(Encoding encoding) {
            settings = job.segments(encoding);
            settings.requireEncoder();
        }

        @Override
        public void accept(long frameNumber, Frame frame) {
            QueuedFrame due = queue.remove();
            for (RenderTask.SegmentFile segment : due.task.segments()) {
                if (segment.encoding().equals(settings.encoding())) {
                    VideoSink open = video == null ? VideoSink.open(segment.file(), settings) : video;
                    video = open;
                    open.accept(frameNumber, frame);
                    held.add(due.pixels);
                    if (held.size() == due.task.steps().size()) {
                        open.finish(
                                ArtifactMetadata.of(segment.fingerprint(), held).toJson());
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
