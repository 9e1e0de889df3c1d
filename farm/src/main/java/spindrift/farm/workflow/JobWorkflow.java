package spindrift.farm.workflow;

import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** One job. Its workflow id is {@link #PREFIX} and the job's. */
@WorkflowInterface
public interface JobWorkflow {
    String TYPE = "SpindriftJob";
    String PREFIX = "spindrift-";

    /** Every node of a namespace polls this. */
    String QUEUE = "spindrift";

    /** The type of a failure that no other try would mend. */
    String BAD_INPUT = "BadInput";

    String MACHINE_FAULT = "MachineFault";

    /** The type of a node's refusal to be pinned. */
    String UNSUITED = "Unsuited";

    @WorkflowMethod(name = TYPE)
    void run(Standing standing);
}
