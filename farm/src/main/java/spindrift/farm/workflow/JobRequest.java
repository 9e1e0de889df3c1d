package spindrift.farm.workflow;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.farm.store.JobId;

/** A request to run a stored job. {@code store} is the store's id, and {@code script} a name for display. */
public record JobRequest(
        JobId job,
        String store,
        String script,
        long frames,
        @JsonProperty("terms") SchedulingOptions scheduling) {}
