package spindrift.farm.store;

import java.util.List;
import spindrift.farm.artifact.Manifest;
import spindrift.farm.job.FrameChunk;

/**
 * The result record of a finished job in the store.
 *
 * @param rendered the number of frames that its latest run rendered; the rest were reused
 */
public record JobResult(int formatVersion, long rendered, Manifest manifest, List<ResultFile> files) {
    /**
     * A finished video or sound file.
     *
     * @param format its output's product
     * @param name its name in the store's results folder
     * @param checksum its SHA-256
     */
    public record ResultFile(String format, FrameChunk span, String name, String checksum) {}

    public long reused() {
        return manifest.frames().size() - rendered;
    }
}
