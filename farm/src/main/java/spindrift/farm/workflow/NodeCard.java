package spindrift.farm.workflow;

import spindrift.engine.digest.HashTag;
import java.util.Locale;
import spindrift.engine.digest.Digest;

/** What a worker is. Clients of other releases read it from a job's memo, so its keys must not change. */
@HashTag("NodeCard")
public record NodeCard(String name, String device, boolean software, String build, String store) {
    /** Whether it may be the one that a job is pinned to. */
    public boolean suits(Ticket ticket) {
        String wanted = ticket.terms().requiredDevice().toLowerCase(Locale.ROOT);
        boolean fits =
                switch (wanted) {
                    case "gpu" -> !software;
                    case "software" -> software;
                    default -> device.toLowerCase(Locale.ROOT).contains(wanted);
                };
        return fits && store.equals(ticket.store());
    }

    /** Whether the two give the same bits to the same store. */
    public boolean isKindOf(NodeCard other) {
        return unnamed().equals(other.unnamed());
    }

    private NodeCard unnamed() {
        return new NodeCard("", device, software, build, store);
    }

    /** The task queue of chunks for this release's nodes of this kind. */
    public String queue() {
        return JobWorkflow.QUEUE + "-" + Digest.of(unnamed()).substring(0, 16);
    }

    /** The task queue on which the same nodes answer a {@link PresenceCheck}. */
    public String presenceQueue() {
        return queue() + "-presence";
    }
}
