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
import spindrift.world.model.Asset;
import spindrift.world.state.Build;

/** One job's files in a store. Each run has its own subfolder, so a timed-out worker cannot disturb a later run. */
public record JobFolder(Store store, JobId id) {
    /** The frames of a chunk, written once all its artifacts are stored. */
    private record Receipt(int formatVersion, List<Finished> frames) {}

    private record Pinned(int formatVersion, String device, String build) {}

    /** The hashes of the assets that the job needs from the store. */
    private record AssetList(int formatVersion, List<String> digests) {}

    private Path file(String name) {
        return store.file(Part.JOBS, id.text()).resolve(name);
    }

    /** Saves the job, and marks it as running, which keeps its artifacts from being pruned. */
    public void save(RenderJob job) {
        if (!Files.exists(mark())) {
            PartialFile.write(mark(), stream -> {});
        }
        SavedJob saved = SavedJob.of(job);
        List<Asset> assets = saved.assets().orElseThrow();
        // The list is written first, so that pruning spares the assets. See AssetStore.
        Stored.write(
                file("assets.json"),
                new AssetList(
                        Stored.FORMAT_VERSION,
                        assets.stream().map(Asset::digest).toList()));
        assets.forEach(store.assets()::add);
        Stored.write(file("job.json"), saved.withAssets(Optional.empty()));
    }

    private Path mark() {
        return Stock.markOf(store.root(), id.text());
    }

    public void markEnded() {
        mark().toFile().delete();
    }

    /** Reads the job with its assets, each of which is checked against its hash. */
    public Optional<SavedJob> saved() {
        return Stored.read(file("job.json"), SavedJob.class)
                .map(job -> job.withAssets(Optional.of(
                        assetDigests().stream().map(store.assets()::read).toList())));
    }

    /** Returns the hashes of the job's assets. A film of version 6 embeds its assets, so its job lists none. */
    List<String> assetDigests() {
        return Stored.read(file("assets.json"), AssetList.class)
                .map(AssetList::digests)
                .orElse(List.of());
    }

    public Journal journal() {
        return new Journal(file("times"));
    }

    /** Returns whether an earlier run used another device or build, whose artifacts this one cannot reuse. */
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
