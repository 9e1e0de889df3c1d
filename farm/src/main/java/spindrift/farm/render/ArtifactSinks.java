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
import spindrift.farm.artifact.RenderTask.FrameStep;
import spindrift.farm.artifact.RenderTask.SegmentFile;
import spindrift.farm.job.RenderJob;

/** The frame sinks that write artifacts in parallel: one for images, and one for each encoding's segments. */
final class ArtifactSinks {
    private record QueuedFrame(RenderTask task, FrameStep step, PixelSummary pixels) {}

    private final RenderJob job;
    private final List<Queue<QueuedFrame>> queues = new ArrayList<>();
    private final List<FrameSink> sinks = new ArrayList<>();

    ArtifactSinks(RenderJob job, List<RenderTask> tasks) {
        this.job = job;
        Queue<QueuedFrame> forImages = newQueue();
        sinks.add(FrameSink.of((number, frame) -> writeImages(forImages.remove(), frame)));
        tasks.stream()
                .flatMap(task -> task.segments().stream())
                .map(SegmentFile::encoding)
                .distinct()
                .forEach(encoding -> sinks.add(new SegmentSink(encoding)));
    }

    private Queue<QueuedFrame> newQueue() {
        Queue<QueuedFrame> queue = new ConcurrentLinkedQueue<>();
        queues.add(queue);
        return queue;
    }

    /** Tells the sinks where the next frame goes. Call it before passing them that frame. */
    void expect(RenderTask task, FrameStep step, PixelSummary pixels) {
        QueuedFrame queued = new QueuedFrame(task, step, pixels);
        queues.forEach(queue -> queue.add(queued));
    }

    List<FrameSink> sinks() {
        return sinks;
    }

    private static void writeImages(QueuedFrame queued, Frame frame) {
        for (RenderTask.ImageFile target : queued.step.targets()) {
            String key = ArtifactKeys.image(queued.step.fingerprint(), target.format());
            target.format().write(target.file(), frame, ArtifactMetadata.json(key, List.of(queued.pixels)));
        }
    }

    private final class SegmentSink implements FrameSink {
        private final VideoSettings settings;
        private final Queue<QueuedFrame> queue = newQueue();
        private final List<PixelSummary> encoded = new ArrayList<>();
        private @Nullable VideoSink video;

        SegmentSink(Encoding encoding) {
            settings = job.segments(encoding);
            settings.requireEncoder();
        }

        @Override
        public void accept(long frameNumber, Frame frame) {
            QueuedFrame queued = queue.remove();
            for (SegmentFile segment : queued.task.segments()) {
                if (segment.encoding().equals(settings.encoding())) {
                    VideoSink open = video == null ? VideoSink.open(segment.file(), settings) : video;
                    video = open;
                    open.accept(frameNumber, frame);
                    encoded.add(queued.pixels);
                    if (encoded.size() == queued.task.steps().size()) {
                        open.finish(ArtifactMetadata.json(segment.fingerprint(), encoded));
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
            encoded.clear();
        }
    }
}
