package spindrift.farm.client;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import spindrift.farm.workflow.Beat;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeCard;
import spindrift.farm.workflow.Standing;
import spindrift.farm.workflow.Ticket;

/**
 * A job's status on the Temporal server.
 *
 * @param queue the task queue of the release whose workflow runs it
 * @param busy the latest heartbeat of each node that is rendering one of its chunks
 * @param trouble why it failed, or else the latest failure that is being retried
 */
public record JobStatus(
        Standing standing, String queue, State state, Instant started, List<Beat> busy, Optional<String> trouble) {
    /** The stage of a job's life cycle. */
    public enum State {
        /** No node has taken the job yet. */
        QUEUED,
        RUNNING,
        DONE,
        /** The job failed because of a machine fault. */
        FAILED,
        /** The job failed because of bad input. */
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

    public boolean isOfThisRelease() {
        return queue.equals(JobWorkflow.QUEUE);
    }

    /** Returns an explanation if the job is unfinished and none of these nodes can take it. */
    public Optional<String> unserved(List<Farm.Seen> nodes) {
        Predicate<NodeCard> fits =
                node -> standing.pin().map(pin -> pin.node().isKindOf(node)).orElseGet(() -> node.suits(ticket()));
        if (state.ended() || nodes.stream().anyMatch(seen -> seen.queue().equals(queue) && fits.test(seen.node()))) {
            return Optional.empty();
        }
        String required = ticket().terms().requiredDevice();
        String need = standing.pin()
                .map(pin -> " and is pinned to " + pin.node().device() + " with build "
                        + pin.node().build().substring(0, 12))
                .orElse(required.isEmpty() ? "" : " and the device '" + required + "'");
        return Optional.of(
                "No worker fits: the job needs the store " + ticket().store() + need + ". " + outlook(nodes));
    }

    private String outlook(List<Farm.Seen> nodes) {
        List<Farm.Seen> suited =
                nodes.stream().filter(seen -> seen.node().suits(ticket())).toList();
        if (suited.stream().anyMatch(Farm.Seen::isOfThisRelease)) {
            return "Another worker takes it over when it has had none for "
                    + ticket().terms().pinWait().toSeconds() + " s.";
        }
        if (!suited.isEmpty()) {
            return "Only workers of another release of Spindrift suit it. Start one of this release.";
        }
        return nodes.isEmpty()
                ? "No worker is running. Start one with 'spindrift farm worker'."
                : "See 'spindrift farm nodes'.";
    }
}
