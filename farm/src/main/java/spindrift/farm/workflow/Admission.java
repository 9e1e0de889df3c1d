package spindrift.farm.workflow;

import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** The activity that pins a job, which any node may take. */
@ActivityInterface
public interface Admission {
    /** A node that does not suit the job refuses, and the next is asked. */
    Pin pin(Ticket ticket, UUID run, FailedTries failed);
}
