package spindrift.farm.client;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import spindrift.farm.workflow.Beat;
import spindrift.farm.workflow.NodeCard;
import spindrift.farm.workflow.Standing;
import spindrift.farm.workflow.Ticket;

/**
 * A job as its server sees it.
 *
 * @param busy what each node that has one of its chunks is doing
 * @param trouble why it failed, or else the latest fault that is being tried again
 */
public record JobStatus(Standing standing, State state, Instant started, List<Beat> busy, Optional<String> trouble) {
    /** Where a job is in its life. */
    public enum State {
        /** No node has taken it yet. */
        QUEUED,
        RUNNING,
        DONE,
        /** A machine failed it. */
        FAILED,
        /** Its own data failed it. */
        REFUSED,
        CANCELLED;

        public boolean ended() {
            return this != QUEUED && this != RUNNING;
        }
    }

    public Ticket ticket() {
        return standing.ticket();
    }

    public long framesDone() {
        return state == State.DONE ? ticket().frames() : standing.framesDone();
    }

    /** A sentence, if it needs a worker and none of these could take its work. */
    public Optional<String> unserved(List<NodeCard> nodes) {
        Predicate<NodeCard> fits = node -> standing.pin()
                .map(pin -> pin.node().queue().equals(node.queue()))
                .orElseGet(() -> node.suits(ticket()));
        if (state.ended() || nodes.stream().anyMatch(fits)) {
            return Optional.empty();
        }
        String required = ticket().terms().requiredDevice();
        String need = standing.pin()
                .map(pin -> " and is pinned to " + pin.node().device() + " with build "
                        + pin.node().build().substring(0, 12))
                .orElse(required.isEmpty() ? "" : " and the device '" + required + "'");
        return Optional.of("No worker fits: the job needs the store " + ticket().store() + need + ". "
                + (nodes.isEmpty()
                        ? "No worker is running. Start one with 'spindrift farm worker'."
                        : "See 'spindrift farm nodes'."));
    }
}
