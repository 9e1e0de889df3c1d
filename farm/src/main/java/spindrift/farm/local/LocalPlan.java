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
import spindrift.encoder.video.Encoding;
import spindrift.engine.error.Cancellation;
import spindrift.engine.gl.Device;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.Reel;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Label;
import spindrift.farm.piece.Pixels;
import spindrift.farm.piece.Plan;
import spindrift.farm.piece.Shelf;
import spindrift.farm.piece.Survey;

/**
 * The work that remains of a local job.
 *
 * @param videos the videos that are not current
 */
record LocalPlan(Survey survey, List<Plan> chunks, List<Reel> videos) {
    /** Jobs up to this many frames are planned too quickly to need a progress bar. */
    private static final int SHOWN_FRAMES = 300;

    /** Computes the fingerprint of each of the job's frames, with progress. */
    static Keys keysOf(RenderJob job, Device device, Reporter reporter) {
        Keys keys = Keys.on(device.kind(), job);
        long count = job.selection().count();
        Runnable progress = (count > SHOWN_FRAMES ? reporter : Reporter.SILENT).begin("Planning", count);
        for (Chunk chunk : Chunk.cut(job, SHOWN_FRAMES)) {
            Cancellation.check();
            chunk.frames(job.selection()).parallel().forEach(keys::frame);
            chunk.frames(job.selection()).forEach(frame -> progress.run());
        }
        return keys;
    }

    /** Plans the job. Unless {@code dry}, current images that have the wrong names are first moved into place. */
    static LocalPlan of(
            RenderJob job, Keys keys, LocalOptions options, Path segments, LongPredicate watched, boolean dry) {
        List<Chunk> chunks = Chunk.cut(job, options.chunkFrames());
        Map<Path, Path> standIns = Map.of();
        if (dry && !options.force()) {
            standIns = new Renumbering(job, keys).standIns();
        } else if (!options.force()) {
            new Renumbering(job, keys).carryOut();
        }
        List<Reel> stale = new ArrayList<>();
        Map<Encoding, Map<Long, Pixels>> inVideos = new HashMap<>();
        for (Reel reel : job.videos()) {
            Optional<Label> label = options.force()
                    ? Optional.empty()
                    : Label.current(reel.video().seal(), reel.file(), keys.video(reel));
            Iterator<Pixels> pixels =
                    label.stream().flatMap(found -> found.frames().stream()).iterator();
            Map<Long, Pixels> encoded = inVideos.computeIfAbsent(reel.video().encoding(), encoding -> new HashMap<>());
            reel.frames().filter(frame -> pixels.hasNext()).forEach(frame -> encoded.put(frame, pixels.next()));
            if (label.isEmpty()) {
                stale.add(reel);
            }
        }
        stale.forEach(reel -> reel.frames()
                .forEach(Objects.requireNonNull(inVideos.get(reel.video().encoding()))::remove));
        Shelf shelf = new LocalShelf(job, segments, standIns, dry);
        Survey survey = new Survey(job, keys, shelf, options.force(), inVideos, watched);
        return new LocalPlan(survey, chunks.stream().map(survey::plan).toList(), stale);
    }

    LongStream framesToRender() {
        return chunks.stream().flatMapToLong(Plan::framesToRender);
    }
}
