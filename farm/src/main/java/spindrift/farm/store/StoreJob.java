package spindrift.farm.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import spindrift.encoder.file.FileFaults;
import spindrift.encoder.output.OutputFormat;
import spindrift.engine.digest.Sha256;
import spindrift.engine.error.MachineException;
import spindrift.engine.frame.RenderSettings;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.Reel;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.SavedJob;
import spindrift.farm.job.Stored;
import spindrift.farm.line.FrameRenderer;
import spindrift.farm.line.Line;
import spindrift.farm.line.Rendered;
import spindrift.farm.piece.Assembly;
import spindrift.farm.piece.Finished;
import spindrift.farm.piece.Journal;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Manifest;
import spindrift.farm.piece.Plan;
import spindrift.farm.piece.Survey;

/** Runs the steps of a stored job on a node. Any step may safely run twice, or on two nodes at once. */
public final class StoreJob {
    private final JobFolder folder;
    private final RenderJob job;
    private final List<Chunk> chunks;
    private final Journal journal;

    public StoreJob(JobFolder folder, int chunkFrames) {
        this.folder = folder;
        job = folder.saved()
                .orElseThrow(
                        () -> new MachineException("The store " + folder.store().root() + " lacks the job."))
                .toJob();
        chunks = job.hasPictures() ? Chunk.cut(job, chunkFrames) : List.of();
        journal = folder.journal();
    }

    public List<Chunk> chunks() {
        return chunks;
    }

    public RenderSettings settings() {
        return job.settings();
    }

    /** Renders the artifacts of a chunk that the store lacks, and returns the chunk's number of frames. */
    public int render(UUID run, int index, boolean force, FrameRenderer renderer, String node, LongConsumer reached) {
        Survey survey = new Survey(
                job, Keys.on(renderer.device().kind(), job), folder.store().shelf(job), force);
        Plan plan = survey.plan(chunks.get(index));
        SortedMap<Long, Finished> frames = new TreeMap<>();
        plan.kept().forEach(kept -> frames.put(kept.frame(), kept));
        Line.Listener listener = new Line.Listener() {
            @Override
            public void rendered(Rendered frame) {
                journal.add(frame.entry(job.settings(), node, run.toString()));
                frames.put(frame.finished().frame(), frame.finished());
            }

            @Override
            public void reached(long frame) {
                reached.accept(frame);
            }
        };
        new Line(job, renderer, listener).fill(plan.orders(), List.of());
        folder.writeReceipt(run, index, frames.values());
        return frames.size();
    }

    /** Joins the videos, makes the sound, and writes the result. {@code progress} runs often. */
    public void finish(UUID run, String device, Runnable progress) {
        SortedMap<Long, Finished> frames = new TreeMap<>();
        for (int index = 0; index < chunks.size(); index++) {
            folder.readReceipt(run, index).forEach(done -> frames.put(done.frame(), done));
            progress.run();
        }
        Assembly assembly =
                new Assembly(job, Keys.of(job, frames), folder.store().shelf(job), frames);
        List<JobResult.Whole> files = new ArrayList<>();
        for (Reel reel : job.videos()) {
            String name = assembly.keys().video(reel) + reel.output().format().extension();
            assembly.writeVideo(reel, folder.store().result(name), progress);
            files.add(wholeOf(reel, name));
        }
        for (Reel reel : job.reels(OutputFormat.WAV)) {
            String name = Keys.sound(reel) + ".wav";
            Assembly.writeSound(reel, folder.store().result(name), progress);
            files.add(wholeOf(reel, name));
        }
        List<Journal.Entry> times = journal.entries();
        Set<String> fresh = times.stream()
                .filter(entry -> entry.run().equals(run.toString()))
                .map(Journal.Entry::fingerprint)
                .collect(Collectors.toSet());
        long rendered = frames.values().stream()
                .filter(done -> fresh.contains(done.fingerprint()))
                .count();
        // A later submit may have come from an edited script that gives the same film.
        RenderJob latest = job.from(folder.saved().map(SavedJob::script).orElse(job.script()));
        folder.writeResult(new JobResult(
                Stored.FORMAT_VERSION, rendered, Manifest.of(latest, device, frames.values(), times), files));
    }

    private JobResult.Whole wholeOf(Reel reel, String name) {
        Path file = folder.store().result(name);
        try {
            return new JobResult.Whole(reel.output().product(), reel.span(), name, Sha256.of(file));
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }
}
