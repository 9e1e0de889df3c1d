package spindrift.farm.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import spindrift.encoder.file.PartialFile;
import spindrift.engine.error.MachineException;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.SavedJob;
import spindrift.farm.job.Stored;
import spindrift.farm.piece.Finished;
import spindrift.farm.piece.Journal;
import spindrift.farm.stock.Part;
import spindrift.farm.stock.Stock;
import spindrift.world.state.Build;

/** One job's own files in a store. Each run has a folder of its own, so a worker that was given up on disturbs no later one. */
public record JobFolder(Store store, JobId id) {
    /** A chunk's frames, once all its pieces are published. */
    private record Receipt(int formatVersion, List<Finished> frames) {}

    private record Pinned(int formatVersion, String device, String build) {}

    private Path file(String name) {
        return store.file(Part.JOBS, id.text()).resolve(name);
    }

    /** Also marks it as running, which keeps its pieces from being pruned. */
    public void save(RenderJob job) {
        if (!Files.exists(mark())) {
            PartialFile.write(mark(), stream -> {});
        }
        Stored.write(file("job.json"), SavedJob.of(job));
    }

    private Path mark() {
        return Stock.markOf(store.root(), id.text());
    }

    public void markEnded() {
        mark().toFile().delete();
    }

    public Optional<SavedJob> saved() {
        return Stored.read(file("job.json"), SavedJob.class);
    }

    public Journal journal() {
        return new Journal(file("times"));
    }

    /** Whether an earlier run used another device or build, and has left pieces that only those can reuse. */
    public boolean wasPinnedOtherwise(String device) {
        return Stored.read(file("pin.json"), Pinned.class)
                .filter(pin -> !pin.equals(pinOf(device)))
                .isPresent();
    }

    public void pin(String device) {
        Stored.write(file("pin.json"), pinOf(device));
    }

    private static Pinned pinOf(String device) {
        return new Pinned(Stored.FORMAT_VERSION, device, Build.hash());
    }

    public void writeReceipt(UUID run, int chunk, Collection<Finished> frames) {
        Stored.write(receipt(run, chunk), new Receipt(Stored.FORMAT_VERSION, List.copyOf(frames)));
    }

    public List<Finished> readReceipt(UUID run, int chunk) {
        return Stored.read(receipt(run, chunk), Receipt.class)
                .orElseThrow(() -> new MachineException(receipt(run, chunk) + " is missing. Submit the job again."))
                .frames();
    }

    private Path receipt(UUID run, int chunk) {
        return file("runs").resolve(run.toString()).resolve(chunk + ".json");
    }

    public void writeResult(JobResult result) {
        Stored.write(file("result.json"), result);
        markEnded();
    }

    public Optional<JobResult> result() {
        return Stored.read(file("result.json"), JobResult.class);
    }
}
