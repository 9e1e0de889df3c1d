package spindrift.farm.artifact;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import spindrift.core.task.Cancellation;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.video.Encoding;
import spindrift.farm.artifact.RenderTask.FrameStep;
import spindrift.farm.artifact.RenderTask.ImageFile;
import spindrift.farm.artifact.RenderTask.SegmentFile;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.RenderJob;
import spindrift.film.source.FrameSource;

/**
 * Checks which of a job's artifacts are already stored and intact, and creates render tasks for the others.
 *
 * @param force whether to ignore stored artifacts
 * @param inVideos for each encoding, the frames that are in finished videos and need no segment
 * @param watched frames whose pixels the caller wants, even if all their artifacts are stored
 */
public record WorkPlanner(
        RenderJob job,
        ArtifactKeys keys,
        ArtifactStore artifacts,
        boolean force,
        Map<Encoding, Map<Long, PixelSummary>> inVideos,
        LongPredicate watched) {
    /** Returns a planner that reuses whatever is stored by now. */
    public WorkPlanner withoutForce() {
        return new WorkPlanner(job, keys, artifacts, false, inVideos, watched);
    }

    public ChunkPlan plan(FrameChunk chunk) {
        List<RenderTask> tasks = new ArrayList<>();
        List<FinishedFrame> reused = new ArrayList<>();
        for (FrameChunk unit : chunk.units(job)) {
            RenderTask task = taskFor(unit, reused);
            if (!task.steps().isEmpty()) {
                tasks.add(task);
            }
        }
        ChunkPlan plan = new ChunkPlan(chunk, tasks, reused, Optional.empty());
        return new ChunkPlan(chunk, tasks, reused, seamsOf(plan));
    }

    private Optional<Seams> seamsOf(ChunkPlan plan) {
        Set<Long> fresh = plan.framesToRender().boxed().collect(Collectors.toSet());
        FrameSource source = job.source();
        List<FinishedFrame> borders = plan.reused().stream()
                .filter(stored -> (fresh.contains(stored.frame() + 1) && source.needsSeamCheck(stored.frame() + 1))
                        || (fresh.contains(stored.frame() - 1) && source.needsSeamCheck(stored.frame())))
                .toList();
        if (borders.isEmpty()) {
            return Optional.empty();
        }
        WorkPlanner forced = new WorkPlanner(job, keys, artifacts, true, Map.of(), watched);
        return Optional.of(new Seams(borders, forced.plan(plan.chunk()).tasks()));
    }

    /** Returns the task for one unit, and adds its reused frames to {@code reused}. */
    private RenderTask taskFor(FrameChunk unit, List<FinishedFrame> reused) {
        List<Long> frames = unit.frames(job.selection()).boxed().toList();
        List<SegmentFile> segments = new ArrayList<>();
        Optional<List<PixelSummary>> encoded = Optional.empty();
        for (Encoding encoding : job.encodings()) {
            SegmentFile segment = artifacts.segment(keys.segment(unit, encoding), encoding);
            Optional<List<PixelSummary>> found = encoded(segment, frames);
            if (found.isPresent()) {
                encoded = found;
            } else {
                segments.add(segment);
            }
        }
        List<FrameStep> steps = new ArrayList<>();
        for (int index = 0; index < frames.size(); index++) {
            Cancellation.check();
            long frame = frames.get(index);
            FoundImages found = findImages(frame);
            Set<ImageFormat> needs = new LinkedHashSet<>();
            segments.forEach(
                    segment -> needs.add(new ImageFormat(segment.encoding().aovs())));
            found.stale.forEach(target -> needs.add(target.format()));
            if (watched.test(frame)) {
                needs.add(ImageFormat.PNG);
            }
            FrameStep step = new FrameStep(frame, keys.frame(frame), found.sourcesOf(needs), found.stale);
            if (!needs.isEmpty()) {
                steps.add(step);
            }
            if (needs.isEmpty() || !step.sources().isEmpty()) {
                Optional<PixelSummary> pixels = found.pixels.isPresent() || encoded.isEmpty()
                        ? found.pixels
                        : Optional.of(encoded.get().get(index));
                pixels.ifPresent(known -> reused.add(new FinishedFrame(frame, step.fingerprint(), known)));
            }
        }
        return new RenderTask(steps, segments);
    }

    /** Returns a task that writes nothing, and only loads or renders one frame. */
    public RenderTask watchTask(long frame) {
        List<ImageFile> sources = findImages(frame).sourcesOf(Set.of(ImageFormat.PNG));
        return new RenderTask(List.of(new FrameStep(frame, keys.frame(frame), sources, List.of())), List.of());
    }

    private Optional<List<PixelSummary>> encoded(SegmentFile segment, List<Long> frames) {
        Map<Long, PixelSummary> finished = inVideos.getOrDefault(segment.encoding(), Map.of());
        if (finished.containsKey(frames.get(0))) {
            return Optional.of(frames.stream().map(finished::get).toList());
        }
        return current(segment.file(), segment::current).map(ArtifactMetadata::frames);
    }

    /** A frame's current and stale images, with its pixel hash if any is current. */
    private record FoundImages(List<ImageFile> current, List<ImageFile> stale, Optional<PixelSummary> pixels) {
        /** Returns a source image for each needed format, or none if any is missing. Only PNGs are read back. */
        List<ImageFile> sourcesOf(Set<ImageFormat> needs) {
            List<ImageFile> sources = needs.stream()
                    .filter(need -> !need.exr())
                    .flatMap(need -> current.stream()
                            .filter(image -> image.format().equals(need))
                            .limit(1))
                    .toList();
            return sources.size() == needs.size() ? sources : List.of();
        }
    }

    private FoundImages findImages(long frame) {
        String fingerprint = keys.frame(frame);
        Optional<PixelSummary> pixels = Optional.empty();
        List<ImageFile> current = new ArrayList<>();
        List<ImageFile> stale = new ArrayList<>();
        for (ImageFile image : artifacts.images().apply(frame)) {
            Optional<ArtifactMetadata> metadata = current(image.file(), () -> image.current(fingerprint));
            if (metadata.isPresent()) {
                current.add(image);
                pixels = Optional.of(metadata.get().frames().get(0));
            } else {
                stale.add(image);
            }
        }
        return new FoundImages(current, stale, pixels);
    }

    private Optional<ArtifactMetadata> current(Path artifact, Supplier<Optional<ArtifactMetadata>> check) {
        Optional<ArtifactMetadata> metadata = force ? Optional.empty() : check.get();
        metadata.ifPresent(found -> artifacts.markUsed().accept(artifact));
        return metadata;
    }
}
