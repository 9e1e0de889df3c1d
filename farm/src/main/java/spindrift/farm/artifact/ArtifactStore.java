package spindrift.farm.artifact;

import java.nio.file.Path;
import java.util.List;

/** Locates the files of a job's artifacts. */
public interface ArtifactStore {
    /** Returns the image files for a frame: none, if the job has no image output. */
    List<RenderTask.ImageFile> images(long frame, String fingerprint);

    Path segment(String fingerprint);

    /** Records that the job reuses an artifact, so that pruning spares it. */
    void markUsed(Path artifact);
}
