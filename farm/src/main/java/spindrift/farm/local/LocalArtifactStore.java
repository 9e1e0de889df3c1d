package spindrift.farm.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import spindrift.farm.artifact.ArtifactStore;
import spindrift.farm.artifact.RenderTask;
import spindrift.farm.job.RenderJob;
import spindrift.farm.prune.CachePruner;

/**
 * A local job's artifact store: images are the outputs themselves, and segments are in the cache.
 *
 * @param plannedMoves for a dry run, the images that would be moved, keyed by destination
 */
record LocalArtifactStore(RenderJob job, Path segments, Map<Path, Path> plannedMoves, boolean dry)
        implements ArtifactStore {
    @Override
    public List<RenderTask.ImageFile> images(long frame, String fingerprint) {
        return job.sequences().stream()
                .map(output -> {
                    Path file = job.fileOf(output, frame);
                    return new RenderTask.ImageFile(
                            plannedMoves.getOrDefault(file, file),
                            output.image().orElseThrow());
                })
                .toList();
    }

    @Override
    public Path segment(String fingerprint) {
        return segments.resolve(fingerprint + ".mp4");
    }

    @Override
    public void markUsed(Path artifact) {
        if (!dry && artifact.startsWith(segments)) {
            CachePruner.touch(artifact);
        }
    }
}
