package spindrift.farm.store;

import java.util.List;
import spindrift.farm.job.Chunk;
import spindrift.farm.piece.Manifest;

/**
 * What a finished job leaves in the store.
 *
 * @param rendered by its latest run; the rest of its frames were reused
 */
public record JobResult(int formatVersion, long rendered, Manifest manifest, List<Whole> files) {
    /**
     * A video or sound file.
     *
     * @param format its output's product
     * @param name among the store's results
     * @param checksum its SHA-256
     */
    public record Whole(String format, Chunk span, String name, String checksum) {}

    public long reused() {
        return manifest.frames().size() - rendered;
    }
}
