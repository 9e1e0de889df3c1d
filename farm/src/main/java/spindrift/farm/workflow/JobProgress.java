package spindrift.farm.workflow;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;

/** A job's progress. It is the workflow's input, and also its memo, which can be read with no worker running. */
public record JobProgress(
        @JsonProperty("ticket") JobRequest request, Optional<JobPin> pin, int nextChunk, long framesDone) {
    public static final String MEMO = "standing";

    public static JobProgress of(JobRequest request) {
        return new JobProgress(request, Optional.empty(), 0, 0);
    }
}
