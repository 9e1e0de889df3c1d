package spindrift.farm.store;

import java.util.List;
import spindrift.farm.artifact.Manifest;
import spindrift.farm.job.FrameChunk;

/** A finished job's record in the store. Its latest run rendered {@code rendered} frames, and reused the rest. */
public record JobResult(int formatVersion, long rendered, Manifest manifest, List<ResultFile> files) {
    /** A finished video or WAV: its output's content key, its frames, its name among the results, and its SHA-256. */
    public record ResultFile(String format, FrameChunk span, String name, String checksum) {}

    public long reused() {
        return manifest.frames().size() - rendered;
    }
}
