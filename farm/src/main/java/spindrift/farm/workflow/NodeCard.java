package spindrift.farm.workflow;

import spindrift.engine.digest.HashTag;
import java.util.Locale;
import spindrift.engine.digest.Digest;

/** A worker's description. Clients of other releases read it from a job's memo, so its keys must not change. */
@HashTag("NodeCard")
public record NodeCard(String name, String device, boolean software, String build, String store) {
    /** Returns whether this node has the store and the device that a job requires. */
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

    /** Returns whether the two nodes write identical bytes to the same store. */
    public boolean isKindOf(NodeCard other) {
        return unnamed().equals(other.unnamed());
    }

    private NodeCard unnamed() {
        return new NodeCard("", device, software, build, store);
    }

    /** Returns the task queue of chunks for this release's nodes of this kind. */
    public String queue() {
        return JobWorkflow.QUEUE + "-" + Digest.of(unnamed()).substring(0, 16);
    }

    /** Returns the task queue on which those nodes answer a {@link PresenceCheck}. */
    public String presenceQueue() {
        return queue() + "-presence";
    }
}
