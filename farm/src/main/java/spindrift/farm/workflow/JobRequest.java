package spindrift.farm.workflow;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.farm.store.JobId;

/**
 * A request to run a stored job.
 *
 * @param store the id of the store that holds it
 * @param script the script's name, for display
 */
public record JobRequest(
        JobId job,
        String store,
        String script,
        long frames,
        @JsonProperty("terms") SchedulingOptions scheduling) {}
