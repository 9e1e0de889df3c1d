package spindrift.farm.local;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import spindrift.core.error.BadInputException;
import spindrift.core.file.TemporaryFolder;
import spindrift.encoder.file.PartialFile;
import spindrift.farm.job.Reporter;
import spindrift.farm.prune.CachePruner;
import spindrift.farm.prune.CacheSection;

/** The folder for one run's video segments. When the run finishes, the cache is pruned to its limit. */
final class SegmentCache implements AutoCloseable {
    private final Path root;
    private final long limitBytes;
    private final boolean temporary;

    private SegmentCache(Path root, long limitBytes, boolean temporary) {
        this.root = root;
        this.limitBytes = limitBytes;
        this.temporary = temporary;
        PartialFile.prepare(folder().resolve("probe"));
    }

    static SegmentCache open(Path cacheFolder, long limitBytes, Reporter reporter) {
        try {
            return new SegmentCache(cacheFolder, limitBytes, false);
        } catch (BadInputException unwritable) {
            reporter.note("warning: Cannot write to the cache " + cacheFolder + ", so this video cannot be resumed.");
            return new SegmentCache(TemporaryFolder.create().path(), 0, true);
        }
    }

    static Path folderIn(Path cacheFolder) {
        return cacheFolder.resolve(CacheSection.SEGMENTS.folder());
    }

    Path folder() {
        return folderIn(root);
    }

    /** Prunes the segments. It is not called for a run that fails, which keeps its segments whatever the limit. */
    void finished() {
        new CachePruner(root, List.of(CacheSection.SEGMENTS)).prune(limitBytes, Instant.MIN);
    }

    @Override
    public void close() {
        if (temporary) {
            new TemporaryFolder(root).close();
        }
    }
}
