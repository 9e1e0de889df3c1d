package spindrift.farm.node;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.farm.client.Farm;
import spindrift.farm.client.JobStatus;
import spindrift.farm.job.Reporter;
import spindrift.farm.job.SavedJob;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.store.StoreCheck;
import spindrift.farm.workflow.NodeCard;

/**
 * Periodically checks the jobs that a store marks as running. It clears the markers of ended jobs, and takes over jobs
 * of another release that have no worker left. Of the nodes that could do so, only the first by name does.
 */
final class JobSweeper {
    static final Duration PERIOD = Duration.ofSeconds(10);

    /** One run of a job, in one state. */
    private record Run(JobId job, Instant started, JobStatus.State state) {}

    private final Farm farm;
    private final Store store;
    private final NodeCard card;
    private final Reporter reporter;

    /** The number of consecutive sweeps that have found each run ended, or with no worker. */
    private Map<Run, Integer> sightings = Map.of();

    JobSweeper(Farm farm, Store store, NodeCard card, Reporter reporter) {
        this.farm = farm;
        this.store = store;
        this.card = card;
        this.reporter = reporter;
    }

    /** Checks every marked job. Call it once in each {@link #PERIOD}. */
    void sweep() {
        Map<Run, Integer> earlier = sightings;
        sightings = new HashMap<>();
        List<JobId> jobs = new StoreCheck(store).markedRunning();
        try {
            List<Farm.Seen> nodes = jobs.isEmpty() ? List.of() : farm.nodes();
            List<NodeCard> peers = nodes.stream()
                    .filter(Farm.Seen::isOfThisRelease)
                    .map(Farm.Seen::node)
                    .filter(node -> node.store().equals(store.id()))
                    .toList();
            if (peers.stream().filter(card::isKindOf).limit(1).anyMatch(card::equals)) {
                jobs.forEach(job -> farm.status(job).ifPresent(status -> tend(status, nodes, peers, earlier)));
            }
        } catch (MachineException | BadInputException unreachable) {
            // The node itself reports an unreachable server. The counts start again when it is back.
            sightings.clear();
        }
    }

    private void tend(JobStatus status, List<Farm.Seen> nodes, List<NodeCard> peers, Map<Run, Integer> earlier) {
        Run run = new Run(status.ticket().job(), status.started(), status.state());
        int before = earlier.getOrDefault(run, 0);
        JobFolder folder = store.job(run.job);
        if (status.state().ended()) {
            // A submit marks a job just before it starts the next run, so one sweep is not enough.
            sightings.put(run, before + 1);
            if (before > 0) {
                folder.markEnded();
            }
        } else if (!status.isOfThisRelease()
                && status.busy().isEmpty()
                && status.unserved(nodes).isPresent()
                && peers.stream()
                        .filter(node -> node.suits(status.ticket()))
                        .limit(1)
                        .anyMatch(card::equals)) {
            sightings.put(run, before + 1);
            if (PERIOD.multipliedBy(before).compareTo(status.ticket().terms().pinWait()) >= 0 && isReadable(folder)) {
                farm.takeOver(status.ticket());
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
