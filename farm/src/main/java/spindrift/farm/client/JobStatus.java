package spindrift.farm.client;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import spindrift.farm.client.FarmClient.ListedNode;
import spindrift.farm.workflow.Heartbeat;
import spindrift.farm.workflow.JobPin;
import spindrift.farm.workflow.JobProgress;
import spindrift.farm.workflow.JobRequest;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeInfo;

/**
 * A job's status on the Temporal server.
 *
 * @param queue the task queue of the release whose workflow runs it
 * @param heartbeats the latest heartbeat of each node that is rendering one of its chunks
 * @param failure why it failed, or else the latest failure that is being retried
 */
public record JobStatus(
        JobProgress progress,
        String queue,
        State state,
        Instant started,
        List<Heartbeat> heartbeats,
        Optional<String> failure) {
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

    public JobRequest request() {
        return progress.request();
    }

    public Optional<NodeInfo> pinnedNode() {
        return progress.pin().map(JobPin::node);
    }

    public long framesDone() {
        return state == State.DONE ? request().frames() : progress.framesDone();
    }

    public boolean isOfThisRelease() {
        return queue.equals(JobWorkflow.QUEUE);
    }

    /** Returns an explanation if the job is unfinished and none of these nodes can take it. */
    public Optional<String> noWorkerReason(List<ListedNode> nodes) {
        Predicate<NodeInfo> fits = node -> pinnedNode().map(node::isSameKind).orElseGet(() -> node.canRun(request()));
        if (state.ended()
                || nodes.stream().anyMatch(listed -> listed.queue().equals(queue) && fits.test(listed.node()))) {
            return Optional.empty();
        }
        String required = request().scheduling().requiredDevice();
        String need = pinnedNode()
                .map(node -> " and is pinned to " + node.device() + " with build " + node.shortBuild())
                .orElse(required.isEmpty() ? "" : " and the device '" + required + "'");
        return Optional.of(
                "No worker fits: the job needs the store " + request().store() + need + ". " + advice(nodes));
    }

    private String advice(List<ListedNode> nodes) {
        List<ListedNode> suitable =
                nodes.stream().filter(listed -> listed.node().canRun(request())).toList();
        if (suitable.stream().anyMatch(ListedNode::isOfThisRelease)) {
            return "Another worker takes it over when it has had none for "
                    + request().scheduling().pinWait().toSeconds() + " s.";
        }
        if (!suitable.isEmpty()) {
            return "Only workers of another release of Spindrift suit it. Start one of this release.";
        }
        if (!request().games().isEmpty()) {
            return "It runs a game (" + String.join(", ", request().games())
                    + "). Start a worker with --allow-games, on a node that has the engine.";
        }
        return nodes.isEmpty()
                ? "No worker is running. Start one with 'spindrift farm worker'."
                : "See 'spindrift farm nodes'.";
    }
}
