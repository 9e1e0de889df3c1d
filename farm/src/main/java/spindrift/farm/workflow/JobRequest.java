package spindrift.farm.workflow;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import spindrift.farm.store.JobId;

/**
 * A request to run a stored job. {@code store} is the store's id, and {@code script} a name for display.
 *
 * @param games the kinds of game that it runs
 */
public record JobRequest(
        JobId job,
        String store,
        String script,
        long frames,
        @JsonProperty("terms") SchedulingOptions scheduling,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<String> games) {}
