package spindrift.farm.workflow;

import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** The activities of the nodes that a job is pinned to. */
@ActivityInterface
public interface Labour {
    /** Gives how many frames the chunk has. */
    int renderChunk(Ticket ticket, UUID run, int chunk, FailedTries failed);

    void finishJob(Ticket ticket, UUID run, FailedTries failed);
}
