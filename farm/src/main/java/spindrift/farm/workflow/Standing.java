package spindrift.farm.workflow;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;

/** A job's progress. It is the workflow's input, and also its memo, which can be read with no worker running. */
public record Standing(@JsonProperty("ticket") Ticket ticket, Optional<Pin> pin, int nextChunk, long framesDone) {
    public static final String MEMO = "standing";

    public static Standing of(Ticket ticket) {
        return new Standing(ticket, Optional.empty(), 0, 0);
    }
}
