package spindrift.farm.local;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import spindrift.core.device.Device;
import spindrift.core.task.Cancellation;
import spindrift.encoder.video.Encoding;
import spindrift.farm.artifact.ArtifactKeys;
import spindrift.farm.artifact.ArtifactMetadata;
import spindrift.farm.artifact.ArtifactStore;
import spindrift.farm.artifact.ChunkPlan;
import spindrift.farm.artifact.PixelSummary;
import spindrift.farm.artifact.WorkPlanner;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.OutputClip;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;

/**
 * The work that remains of a local job.
 *
 * @param videos the videos that are not current
 */
record LocalPlan(WorkPlanner planner, List<ChunkPlan> chunks, List<OutputClip> videos) {
    /** Jobs up to this many frames are planned too quickly to need a progress bar. */
    private static final int SHOWN_FRAMES = 300;

    /** Computes the fingerprint of each of the job's frames, with progress. */
    static ArtifactKeys keysOf(RenderJob job, Device device, Reporter reporter) {
        ArtifactKeys keys = ArtifactKeys.on(device.kind(), job);
        long count = job.selection().count();
        Runnable progress = (count > SHOWN_FRAMES ? reporter : Reporter.SILENT).begin("Planning", count);
        for (FrameChunk chunk : FrameChunk.split(job, SHOWN_FRAMES)) {
            Cancellation.check();
            chunk.frames(job.selection()).parallel().forEach(keys::frame);
            chunk.frames(job.selection()).forEach(frame -> progress.run());
        }
        return keys;
    }

    /** Plans the job. Unless {@code dry}, current images that have the wrong names are first moved into place. */
    static LocalPlan of(
            RenderJob job, ArtifactKeys keys, LocalOptions options, Path segments, LongPredicate watched, boolean dry) {
        List<FrameChunk> chunks = FrameChunk.split(job, options.chunkFrames());
        Map<Path, Path> plannedMoves = Map.of();
        if (dry && !options.force()) {
            plannedMoves = new ImageRenumberer(job, keys).plannedMoves();
        } else if (!options.force()) {
            new ImageRenumberer(job, keys).apply();
        }
        List<OutputClip> stale = new ArrayList<>();
        Map<Encoding, Map<Long, PixelSummary>> inVideos = new HashMap<>();
        for (OutputClip clip : job.videos()) {
            Optional<ArtifactMetadata> metadata = options.force()
                    ? Optional.empty()
                    : ArtifactMetadata.readIfCurrent(clip.video().trailer(), clip.file(), keys.video(clip));
            Iterator<PixelSummary> pixels =
                    metadata.stream().flatMap(found -> found.frames().stream()).iterator();
            Map<Long, PixelSummary> encoded =
                    inVideos.computeIfAbsent(clip.video().encoding(), encoding -> new HashMap<>());
            clip.frames().filter(frame -> pixels.hasNext()).forEach(frame -> encoded.put(frame, pixels.next()));
            if (metadata.isEmpty()) {
                stale.add(clip);
            }
        }
        stale.forEach(clip -> clip.frames()
                .forEach(Objects.requireNonNull(inVideos.get(clip.video().encoding()))::remove));
        ArtifactStore artifacts = new LocalArtifactStore(job, segments, plannedMoves, dry);
        WorkPlanner planner = new WorkPlanner(job, keys, artifacts, options.force(), inVideos, watched);
        return new LocalPlan(planner, chunks.stream().map(planner::plan).toList(), stale);
    }

    LongStream framesToRender() {
        return chunks.stream().flatMapToLong(ChunkPlan::framesToRender);
    }
}
