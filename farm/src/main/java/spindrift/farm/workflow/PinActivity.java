package spindrift.farm.workflow;

import io.temporal.activity.ActivityInterface;
import java.util.UUID;

/** The activity that pins a job to one kind of node. Any node may take it. */
@ActivityInterface
public interface PinActivity {
    /** Pins the job to this node's kind. A node that cannot run the job declines, and the next is asked. */
    JobPin pin(JobRequest request, UUID run, FailedAttempts failed);
}
