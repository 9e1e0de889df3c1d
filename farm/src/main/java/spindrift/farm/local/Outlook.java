package spindrift.farm.local;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongPredicate;
import spindrift.encoder.output.OutputFormat;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.gl.Device;
import spindrift.engine.sound.Samples;
import spindrift.farm.job.FrameList;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.piece.Journal;
import spindrift.farm.piece.Plan;

/**
 * An estimate of what a job would render, and its time and disk space. Making one renders and writes nothing.
 *
 * @param frames those that would be rendered
 * @param seconds the time for one worker
 * @param measured whether the time is based on frames that this kind of device has rendered
 * @param bytes what would be written, to the outputs and the cache
 */
public record Outlook(
        Optional<FrameList> frames, long toRender, long reused, double seconds, boolean measured, long bytes) {

    private static final int WAV_BYTES_PER_SAMPLE = 4;

    public static Outlook of(
            RenderJob job, Device device, LocalOptions options, LongPredicate watched, Reporter reporter) {
        Path segments = SegmentCache.folderIn(options.cacheFolder());
        LocalPlan plan = LocalPlan.of(job, LocalPlan.keysOf(job, device, reporter), options, segments, watched, true);
        long count = plan.framesToRender().count();
        RenderTimeEstimator times =
                new RenderTimeEstimator(options.journalOf(device).entries());
        return new Outlook(
                count == 0 ? Optional.empty() : Optional.of(FrameList.of(plan.framesToRender())),
                count,
                job.selection().count() - count,
                count * times.secondsFor(Journal.megasamples(job.settings())),
                times.measured(),
                bytesOf(job, plan));
    }

    /** Returns the estimate for a job that has only sound. */
    public static Outlook ofSound(RenderJob job) {
        return new Outlook(Optional.empty(), 0, 0, 0, false, soundBytes(job));
    }

    private static long bytesOf(RenderJob job, LocalPlan plan) {
        FrameSize size = job.settings().size();
        double pictures = plan.chunks().stream()
                .flatMap(Plan::steps)
                .flatMap(step -> step.targets().stream())
                .mapToDouble(target -> target.format().bytesPerPixel() * size.pixels())
                .sum();
        double encoded = plan.chunks().stream()
                .flatMap(chunk -> chunk.orders().stream())
                .flatMapToDouble(order -> order.segments().stream()
                        .mapToDouble(segment -> segment.encoding().bytesPerFrame(size)
                                * order.steps().size()))
                .sum();
        double joined = plan.videos().stream()
                .mapToDouble(
                        reel -> reel.video().bytesPerFrame(size) * reel.frames().count())
                .sum();
        return Math.round(pictures + encoded + joined) + soundBytes(job);
    }

    private static long soundBytes(RenderJob job) {
        long samples = Samples.in(
                job.selection().count(), job.selection().timeline().film().rate());
        return job.outputs(OutputFormat.WAV).size() * samples * WAV_BYTES_PER_SAMPLE;
    }
}
