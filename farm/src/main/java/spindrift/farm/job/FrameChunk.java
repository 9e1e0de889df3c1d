package spindrift.farm.job;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import spindrift.film.source.FrameSource;
import spindrift.film.source.Selection;
import spindrift.film.timeline.Timeline;

/** An inclusive range of film frames within a job. Its first and last frames are both selected. */
public record FrameChunk(long first, long last) {
    public static final int DEFAULT_FRAMES = 10;

    /** The most frames in a video segment. Segments last one second, which bounds what an interruption can lose. */
    private static final int LONGEST_SEGMENT = 120;

    public static FrameChunk ofAll(Selection selection) {
        LongSummaryStatistics frames = selection.frames().summaryStatistics();
        return new FrameChunk(frames.getMin(), frames.getMax());
    }

    /**
     * Splits a job into chunks of this many frames. They are longer if the job has video, which is split only between
     * segments, or if its source {@linkplain FrameSource#chunkStartFor limits where they start}.
     */
    public static List<FrameChunk> split(RenderJob job, int frames) {
        List<FrameChunk> chunks = new ArrayList<>();
        long held = 0;
        for (FrameChunk unit : ofAll(job.selection()).units(job)) {
            FrameChunk open = chunks.isEmpty() ? null : chunks.get(chunks.size() - 1);
            if (open == null || (held >= frames && job.source().chunkStartFor(unit.first) > open.last)) {
                chunks.add(unit);
                held = 0;
            } else {
                chunks.set(chunks.size() - 1, new FrameChunk(open.first, unit.last));
            }
            held += unit.frames(job.selection()).count();
        }
        return chunks;
    }

    /** Returns the smallest independent units of work: segments for a job with video, and otherwise frames. */
    public List<FrameChunk> units(RenderJob job) {
        return job.hasVideo()
                ? segments(job.selection())
                : frames(job.selection())
                        .mapToObj(frame -> new FrameChunk(frame, frame))
                        .toList();
    }

    /** Returns the video segments. They count from each shot's start, so editing one shot moves no other's. */
    public List<FrameChunk> segments(Selection selection) {
        Timeline timeline = selection.timeline();
        long length = Math.min(Math.round(timeline.film().rate().perSecond()), LONGEST_SEGMENT);
        SortedMap<Long, FrameChunk> byStart = new TreeMap<>();
        frames(selection)
                .forEach(frame -> byStart.merge(
                        frame - timeline.locate(frame).frame() % length,
                        new FrameChunk(frame, frame),
                        (earlier, later) -> new FrameChunk(earlier.first, later.last)));
        return List.copyOf(byStart.values());
    }

    public LongStream frames(Selection selection) {
        return LongStream.rangeClosed(first, last).filter(selection::contains);
    }

    @Override
    public String toString() {
        return first == last ? String.valueOf(first) : first + "-" + last;
    }
}
