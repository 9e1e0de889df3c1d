package spindrift.farm.local;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.output.OutputFormat;
import spindrift.encoder.output.OutputPattern;
import spindrift.engine.error.MachineException;
import spindrift.engine.frame.FrameSink;
import spindrift.farm.job.Reel;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.line.Host;
import spindrift.farm.piece.Assembly;
import spindrift.farm.piece.Finished;
import spindrift.farm.piece.Journal;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Label;
import spindrift.farm.piece.Manifest;
import spindrift.farm.piece.SequenceAudit;
import spindrift.farm.stock.RunningMark;

/**
 * Runs a job on this machine, bringing its outputs up to date. An interrupt throws {@link CancellationException}, and
 * loses no finished artifact.
 */
public final class LocalJob {
    /** How many runs' timing logs are kept. */
    private static final int JOURNALS = 64;

    /** The numbers of frames rendered and reused, with the job's manifest. */
    public record Outcome(long rendered, long reused, Manifest manifest) {}

    private final RenderJob job;
    private final LocalOptions options;
    private final Reporter reporter;
    private final SortedMap<Long, Finished> finished = new TreeMap<>();
    private final Map<Long, Journal.Entry> rendered = new HashMap<>();

    public LocalJob(RenderJob job, LocalOptions options, Reporter reporter) {
        this.job = job;
        this.options = options;
        this.reporter = reporter;
    }

    public Outcome run(Crew crew) {
        return run(crew, frame -> false, FrameSink.of((number, frame) -> {}));
    }

    /** Runs the job, only once. The watcher gets at least the watched frames, whether rendered or reused. */
    public Outcome run(Crew crew, LongPredicate watched, FrameSink watcher) {
        job.encodings().forEach(encoding -> job.segments(encoding).requireEncoder());
        job.outputs().forEach(output -> job.firstFiles(output).forEach(PartialFile::prepare));
        OutputClaim claim = OutputClaim.await(job, reporter);
        RunningMark mark = RunningMark.leave(options.cacheFolder());
        try (claim;
                mark) {
            if (!job.hasVideo()) {
                return run(crew, watched, watcher, SegmentCache.folderIn(options.cacheFolder()));
            }
            try (SegmentCache cache = SegmentCache.open(options.cacheFolder(), options.segmentLimitBytes(), reporter)) {
                Outcome outcome = run(crew, watched, watcher, cache.folder());
                mark.close();
                cache.finished();
                return outcome;
            }
        }
    }

    private Outcome run(Crew crew, LongPredicate watched, FrameSink watcher, Path segments) {
        Keys keys = LocalPlan.keysOf(job, crew.device(), reporter);
        Runnable endAudit = SequenceAudit.begin(job, crew.device().kind(), keys::frame, reporter);
        LocalPlan plan = LocalPlan.of(job, keys, options, segments, watched, false);
        Journal journal = options.journalOf(crew.device());
        render(crew, plan, watcher, journal);
        requireOwnPictures();
        Assembly assembly = new Assembly(job, keys, plan.survey().shelf(), finished);
        long joined =
                plan.videos().stream().mapToLong(reel -> reel.frames().count()).sum();
        Runnable progress = (joined > 0 ? reporter : Reporter.SILENT).begin("Joining video", joined);
        plan.videos().forEach(reel -> assembly.writeVideo(reel, reel.file(), progress));
        // Sound is written last, so that after a failed render an older video still matches its WAV file.
        writeSound(job, reporter);
        endAudit.run();
        List<Journal.Entry> times = Stream.concat(journal.entries().stream(), rendered.values().stream())
                .toList();
        journal.keepNewest(JOURNALS);
        Manifest manifest = Manifest.of(job, crew.device().kind(), finished.values(), times);
        return new Outcome(rendered.size(), finished.size() - rendered.size(), manifest);
    }

    private void render(Crew crew, LocalPlan plan, FrameSink watcher, Journal journal) {
        plan.chunks().forEach(chunk -> chunk.kept().forEach(this::take));
        long count = plan.framesToRender().count();
        if (!finished.isEmpty()) {
            reporter.note(
                    "Keeping " + finished.size() + " of " + job.selection().count() + " frames, which are current.");
        }
        Runnable progress = (count > 0 ? reporter : Reporter.SILENT).begin("Rendering", count);
        String node = Host.name();
        crew.fill(plan.survey(), plan.chunks(), watcher, frame -> {
            Journal.Entry entry = frame.entry(job.settings(), node, "");
            journal.add(entry);
            rendered.put(frame.finished().frame(), entry);
            if (take(frame.finished())) {
                progress.run();
            }
        });
    }

    /** Records a finished frame, and returns whether it is new. */
    private boolean take(Finished frame) {
        boolean fresh = finished.put(frame.frame(), frame) == null;
        frame.pixels()
                .nonFinite()
                .filter(pixel -> fresh)
                .ifPresent(pixel -> reporter.note("warning: Frame " + frame.frame()
                        + " has a NaN or infinite pixel at x " + pixel.x() + ", y " + pixel.y() + "."));
        return fresh;
    }

    /** Fails if a render on another machine, which the output lock cannot exclude, has replaced an image. */
    private void requireOwnPictures() {
        for (OutputPattern output : job.sequences()) {
            ImageFormat format = output.image().orElseThrow();
            for (Finished frame : finished.values()) {
                Path file = job.fileOf(output, frame.frame());
                if (Label.claimed(format.seal(), file)
                        .filter(label -> !label.fingerprint().equals(Keys.picture(frame.fingerprint(), format)))
                        .isPresent()) {
                    throw new MachineException(
                            file
                                    + " was replaced by a different render while this one ran. Let that one end, and run this again.");
                }
            }
        }
    }

    /** Writes a job's WAV files, which need no device. */
    public static void writeSound(RenderJob job, Reporter reporter) {
        List<Reel> reels = job.reels(OutputFormat.WAV);
        reels.forEach(reel -> PartialFile.prepare(reel.file()));
        long frames = reels.stream().mapToLong(reel -> reel.frames().count()).sum();
        Runnable progress = (frames > 0 ? reporter : Reporter.SILENT).begin("Writing sound", frames);
        reels.forEach(reel -> Assembly.writeSound(reel, reel.file(), progress));
    }
}
