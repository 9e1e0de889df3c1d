package spindrift.farm.workflow;

import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** The activities that render a job. Only nodes of its pinned kind take them. */
@ActivityInterface
public interface RenderActivities {
    /** Renders a chunk, and returns its number of frames. */
    int renderChunk(JobRequest request, UUID run, int chunk, FailedAttempts failed);

    void finishJob(JobRequest request, UUID run, FailedAttempts failed);
}
