package spindrift.farm.workflow;

import java.util.Optional;

/** How far a job has got. It is the workflow's input, and its memo, which can be read with no worker running. */
public record Standing(Ticket ticket, Optional<Pin> pin, int nextChunk, long framesDone) {
    public static final String MEMO = "standing";

    public static Standing of(Ticket ticket) {
        return new Standing(ticket, Optional.empty(), 0, 0);
    }
}
