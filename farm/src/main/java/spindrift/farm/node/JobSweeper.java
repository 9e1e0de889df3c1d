package spindrift.farm.node;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.FarmClient.ListedNode;
import spindrift.farm.client.JobStatus;
import spindrift.farm.job.Reporter;
import spindrift.farm.job.SavedJob;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.workflow.JobRequest;
import spindrift.farm.workflow.NodeInfo;

/**
 * Periodically checks the jobs that a store marks as running. It clears the markers of ended jobs, and takes over jobs
 * of another release that have no worker left. Of the nodes that could do so, only the first by name does.
 */
final class JobSweeper {
    static final Duration PERIOD = Duration.ofSeconds(10);

    /** One run of a job, in one state. */
    private record Run(JobId job, Instant started, JobStatus.State state) {}

    private final FarmClient farm;
    private final Store store;
    private final NodeInfo self;
    private final Reporter reporter;

    /** The number of consecutive sweeps that have found each run ended, or with no worker. */
    private Map<Run, Integer> streaks = Map.of();

    JobSweeper(FarmClient farm, Store store, NodeInfo self, Reporter reporter) {
        this.farm = farm;
        this.store = store;
        this.self = self;
        this.reporter = reporter;
    }

    /** Checks every marked job. Call it once in each {@link #PERIOD}. */
    void sweep() {
        Map<Run, Integer> earlier = streaks;
        streaks = new HashMap<>();
        List<JobId> jobs = store.markedRunning();
        try {
            List<ListedNode> nodes = jobs.isEmpty() ? List.of() : farm.nodes();
            List<NodeInfo> peers = nodes.stream()
                    .filter(ListedNode::isOfThisRelease)
                    .map(ListedNode::node)
                    .filter(node -> node.store().equals(store.id()))
                    .toList();
            if (peers.stream().filter(self::isSameKind).limit(1).anyMatch(self::equals)) {
                jobs.forEach(job -> farm.status(job).ifPresent(status -> check(status, nodes, peers, earlier)));
            }
        } catch (MachineException | BadInputException unreachable) {
            // The node itself reports an unreachable server. The counts start again when it is back.
            streaks.clear();
        }
    }

    private void check(JobStatus status, List<ListedNode> nodes, List<NodeInfo> peers, Map<Run, Integer> earlier) {
        JobRequest request = status.request();
        Run run = new Run(request.job(), status.started(), status.state());
        int before = earlier.getOrDefault(run, 0);
        JobFolder folder = store.job(run.job);
        if (status.state().ended()) {
            // A submit marks a job just before it starts the next run, so one sweep is not enough.
            streaks.put(run, before + 1);
            if (before > 0) {
                folder.markEnded();
            }
        } else if (!status.isOfThisRelease()
                && status.heartbeats().isEmpty()
                && status.noWorkerReason(nodes).isPresent()
                && peers.stream().filter(node -> node.canRun(request)).limit(1).anyMatch(self::equals)) {
            streaks.put(run, before + 1);
            Duration unserved = PERIOD.multipliedBy(before);
            if (unserved.compareTo(request.scheduling().pinWait()) >= 0 && isReadable(folder)) {
                farm.takeOver(request);
                reporter.note("Took over job " + run.job + ", which no worker of its own release serves.");
            }
        }
    }

    private static boolean isReadable(JobFolder folder) {
        try {
            return folder.saved().map(SavedJob::toJob).isPresent();
        } catch (BadInputException | MachineException laterFormat) {
            return false;
        }
    }
}
