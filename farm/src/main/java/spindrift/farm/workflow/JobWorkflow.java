package spindrift.farm.workflow;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import spindrift.core.build.CodeHash;
import spindrift.core.build.HashedCode;
import spindrift.farm.job.JobJson;
import spindrift.film.json.FilmJson;

/** The Temporal workflow of one job. Its workflow id is {@link #PREFIX} and the job's id. */
@WorkflowInterface
@HashedCode(
        except = {
            "spindrift.core",
            "spindrift.film",
            "spindrift.farm.job",
            "spindrift.farm.node",
            "spindrift.farm.store"
        })
public interface JobWorkflow {
    String TYPE = "SpindriftJob";
    String PREFIX = "spindrift-";

    /**
     * The task queue of this release's workflows. A history can be replayed only by the code that made it, so releases
     * share a queue only if their code in this package and their saved jobs are alike.
     */
    String QUEUE = PREFIX + CodeHash.of(JobWorkflow.class).substring(0, 12) + "-" + JobJson.FORMAT_VERSION + "."
            + FilmJson.FORMAT_VERSION;

    /** The key of the memo that holds the latest failure that is being retried, or an empty string. */
    String FAILURE_MEMO = "trouble";

    /** The failure type for bad input, which no retry would fix. */
    String BAD_INPUT = "BadInput";

    /** The failure type for a node that failed but then passed its own checks. It uses up an attempt. */
    String MACHINE_FAULT = "MachineFault";

    /** The failure type for a device that hung or broke. */
    String DEVICE_FAULT = "DeviceFault";

    /** The failure type for a fault that a node knows to be its own. It uses up no attempt. */
    String NODE_FAULT = "NodeFault";

    /** The failure type with which a node declines an activity. It uses up no attempt, and is not shown. */
    String DECLINED = "Unsuited";

    @WorkflowMethod(name = TYPE)
    void run(JobProgress progress);
}
