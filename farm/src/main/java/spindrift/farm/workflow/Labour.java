package spindrift.farm.workflow;

import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** The activities that render a job. Only nodes of its pinned kind take them. */
@ActivityInterface
public interface Labour {
    /** Renders a chunk, and returns its number of frames. */
    int renderChunk(Ticket ticket, UUID run, int chunk, FailedTries failed);

    void finishJob(Ticket ticket, UUID run, FailedTries failed);
}
