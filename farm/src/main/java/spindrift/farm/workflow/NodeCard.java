package spindrift.farm.workflow;

import java.util.Locale;
import spindrift.engine.digest.Digest;

/** What a worker is. As JSON it is the worker's identity, so the server's list of pollers is the list of nodes. */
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

    /** Nodes that share one give the same bits to the same store. */
    public String queue() {
        return JobWorkflow.QUEUE + "-"
                + Digest.of(new NodeCard("", device, software, build, store)).substring(0, 16);
    }
}
