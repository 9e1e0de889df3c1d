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
 * A job as its server sees it.
 *
 * @param queue the task queue of the release whose workflow runs it
 * @param busy what each node that has one of its chunks is doing
 * @param trouble why it failed, or else the latest fault that is being tried again
 */
public record JobStatus(
        Standing standing, String queue, State state, Instant started, List<Beat> busy, Optional<String> trouble) {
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

    public boolean isOfThisRelease() {
        return queue.equals(JobWorkflow.QUEUE);
    }

    /** A sentence, if it needs a worker and none of these could take its work as it stands. */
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
