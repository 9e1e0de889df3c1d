package spindrift.farm.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import spindrift.core.error.MachineException;
import spindrift.encoder.file.PartialFile;
import spindrift.farm.prune.CachePruner;
import spindrift.farm.prune.CacheSection;

/** Checks the state of a store as this node sees it. */
public record StoreCheck(Store store) {
    private static final int PROBE_BYTES = 1 << 20;

    /** Throws unless the store's path still leads to the same store. */
    public void requireMounted() {
        String found = Store.existing(store.root()).id();
        if (!found.equals(store.id())) {
            throw new MachineException(
                    store.root() + " now holds the store " + found + ", not " + store.id() + ". Check the mount.");
        }
    }

    /** Throws unless the store is mounted, and a probe file can be written in each folder that workers write to. */
    public void requireWritable() {
        requireMounted();
        Stream<Path> parts = Stream.of(CacheSection.IMAGES, CacheSection.SEGMENTS, CacheSection.RESULTS)
                .map(part -> store.root().resolve(part.folder()))
                .filter(Files::exists);
        Stream.concat(Stream.of(store.root()), parts).forEach(folder -> {
            try (PartialFile probe = PartialFile.create(folder.resolve("a-trial-file"))) {
                probe.fill(stream -> stream.write(new byte[PROBE_BYTES]));
            }
        });
    }

    public boolean isMarkedRunning(JobId job) {
        return Files.exists(CachePruner.markerOf(store.root(), job.text()));
    }

    /** Returns the jobs that are marked as running. */
    public List<JobId> markedRunning() {
        return Stream.ofNullable(
                        CachePruner.markerOf(store.root(), ".").toFile().list())
                .flatMap(Arrays::stream)
                .filter(name -> name.matches(CacheSection.JOBS.names()))
                .map(JobId::new)
                .toList();
    }
}
