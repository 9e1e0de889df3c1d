package spindrift.farm.local;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import spindrift.engine.digest.Sha256;
import spindrift.engine.gl.Device;
import spindrift.farm.job.Chunk;
import spindrift.farm.piece.Journal;
import spindrift.farm.stock.Part;

/**
 * How a job is run on this machine.
 *
 * @param segmentLimitBytes what the cache's segments are pruned to when the job is done
 * @param force whether to do everything again
 * @param chunkFrames how much a worker is given at a time
 */
public record LocalOptions(Path cacheFolder, long segmentLimitBytes, boolean force, int chunkFrames) {
    public static final long USUAL_LIMIT_BYTES = 20_000_000_000L;

    public static LocalOptions of(Path cacheFolder) {
        return new LocalOptions(cacheFolder, USUAL_LIMIT_BYTES, false, Chunk.USUAL_FRAMES);
    }

    /** The times of frames that were rendered on a kind of device. */
    Journal journalOf(Device device) {
        String name = Sha256.of(device.kind().getBytes(StandardCharsets.UTF_8)).substring(0, 16);
        return new Journal(cacheFolder.resolve(Part.TIMES.folder()).resolve(name));
    }
}
