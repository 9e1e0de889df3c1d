package spindrift.farm.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSink;
import spindrift.core.task.Cancellation;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;
import spindrift.farm.artifact.ArtifactMetadata;
import spindrift.farm.artifact.PixelSummary;
import spindrift.farm.artifact.RenderTask;
import spindrift.farm.artifact.RenderTask.SegmentFile;

/**
 * Encodes one encoding's video segments. A memory-hungry encoder beside a software renderer would pass 3 GB at 4K, so
 * the two can take turns: a segment's frames then wait on disk until {@link #encodeSpooled}.
 */
final class SegmentSink implements FrameSink {
    /** The most pixels that wait on disk, at up to 9 bytes each: any segment at 4K. More are encoded as they come. */
    private static final long MAX_SPOOLED_PIXELS = 1_000_000_000;

    private final VideoSettings settings;
    private final Queue<QueuedFrame> queue;
    private final boolean takesTurns;
    private final List<PixelSummary> encoded = new ArrayList<>();
    private @Nullable VideoSink video;
    private @Nullable FrameSpool spool;

    SegmentSink(VideoSettings settings, Queue<QueuedFrame> queue, boolean besideRenderTargets) {
        this.settings = settings;
        this.queue = queue;
        takesTurns = besideRenderTargets && settings.encoding().isMemoryHungry(settings.size());
        settings.requireEncoder();
    }

    private Optional<SegmentFile> segmentOf(RenderTask task) {
        return task.segments().stream()
                .filter(segment -> segment.encoding().equals(settings.encoding()))
                .findFirst();
    }

    boolean spools(RenderTask task) {
        return takesTurns
                && (long) task.steps().size() * settings.size().pixels() <= MAX_SPOOLED_PIXELS
                && segmentOf(task).isPresent();
    }

    @Override
    public void accept(long frameNumber, Frame frame) {
        QueuedFrame queued = queue.remove();
        segmentOf(queued.task()).ifPresent(segment -> {
            encoded.add(queued.pixels());
            if (spools(queued.task())) {
                spool = spool == null ? new FrameSpool(segment.file()) : spool;
                spool.add(
                        frameNumber,
                        frame,
                        queued.task().aovsToRender(queued.step(), frame.size()).stream()
                                .distinct()
                                .toList());
                return;
            }
            encode(segment, frameNumber, frame);
            if (encoded.size() == queued.task().steps().size()) {
                finish(segment);
            }
        });
    }

    /** Encodes a task's waiting frames on this thread, once the sink's own is idle. {@code reached} may throw. */
    void encodeSpooled(RenderTask task, LongConsumer reached) {
        SegmentFile segment = segmentOf(task).orElseThrow();
        Objects.requireNonNull(spool).replay((number, frame) -> {
            Cancellation.check();
            reached.accept(number);
            encode(segment, number, frame);
        });
        finish(segment);
    }

    private void encode(SegmentFile segment, long frameNumber, Frame frame) {
        video = video == null ? VideoSink.open(segment.file(), settings) : video;
        video.accept(frameNumber, frame);
    }

    private void finish(SegmentFile segment) {
        Objects.requireNonNull(video).finish(ArtifactMetadata.json(segment.fingerprint(), encoded));
        close();
    }

    @Override
    public void finish() {}

    @Override
    public void close() {
        VideoSink openVideo = video;
        FrameSpool openSpool = spool;
        try (openVideo;
                openSpool) {
            video = null;
            spool = null;
            encoded.clear();
        }
    }
}
