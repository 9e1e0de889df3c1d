package spindrift.farm.workflow;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import spindrift.farm.job.Stored;
import spindrift.world.film.FilmJson;

/** One job. Its workflow id is {@link #PREFIX} and the job's. */
@WorkflowInterface
public interface JobWorkflow {
    String TYPE = "SpindriftJob";
    String PREFIX = "spindrift-";

    /** The hash of this package's code. {@code WorkflowVersionTest} fails with the new value when the code changes. */
    String CODE_HASH = "18281a793b8a";

    /**
     * The task queue of this release's workflows. A history can be replayed only by the code that made it, so releases
     * share a queue only if their workflow code and their saved jobs are alike.
     */
    String QUEUE = PREFIX + CODE_HASH + "-" + Stored.FORMAT_VERSION + "." + FilmJson.FORMAT_VERSION;

    /** The key of the memo that holds the latest failure that is being tried again, or an empty string. */
    String TROUBLE_MEMO = "trouble";

    /** The type of a failure that no other try would mend. */
    String BAD_INPUT = "BadInput";

    /** The type of a failure on a node that then passed its own checks. It uses up a try. */
    String MACHINE_FAULT = "MachineFault";

    /** The type of a failure in which the device hung or broke. */
    String DEVICE_FAULT = "DeviceFault";

    /** The type of a failure that a node knows to be its own. It uses up no try. */
    String NODE_FAULT = "NodeFault";

    /** The type of the failure with which a node passes an activity on. It uses up no try, and is not shown. */
    String UNSUITED = "Unsuited";

    @WorkflowMethod(name = TYPE)
    void run(Standing standing);
}
