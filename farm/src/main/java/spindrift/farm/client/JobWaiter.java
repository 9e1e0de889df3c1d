package spindrift.farm.client;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.Reporter;
import spindrift.farm.workflow.JobRequest;
import spindrift.farm.workflow.NodeInfo;

/** Waits for a job to end, even across a server restart, and reports its progress and what delays it. */
public final class JobWaiter {
    private static final Duration FIRST_POLL = Duration.ofMillis(100);
    private static final Duration SLOWEST_POLL = Duration.ofSeconds(1);
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(10);

    /** How many polls pass between checks that some worker can take an idle job. */
    private static final int POLLS_PER_WORKER_CHECK = 20;

    private final FarmClient farm;
    private final Reporter reporter;
    private final Set<String> warned = new HashSet<>();
    private long framesShown;
    private Optional<NodeInfo> pinned = Optional.empty();

    public JobWaiter(FarmClient farm, Reporter reporter) {
        this.farm = farm;
        this.reporter = reporter;
    }

    /** Blocks until the job ends, and returns its final status. Call it only once. */
    public JobStatus await(JobStatus first) {
        JobStatus status = first;
        JobRequest request = first.request();
        Runnable progress = reporter.begin("Job " + request.job(), request.frames());
        Instant lastReply = Instant.now();
        for (int poll = 1; !show(status, progress); poll++) {
            Interrupts.sleep(
                    Collections.min(List.of(FIRST_POLL.plus(FIRST_POLL.multipliedBy(poll / 20)), SLOWEST_POLL)));
            try {
                status = farm.status(request.job())
                        .orElseThrow(() -> new BadInputException(
                                "The server has lost the job. Submit it again, which reuses what is finished."));
                lastReply = Instant.now();
                if (poll % POLLS_PER_WORKER_CHECK == 0 && status.heartbeats().isEmpty()) {
                    farm.noWorkerReason(status).ifPresent(this::warn);
                }
            } catch (MachineException e) {
                if (Instant.now().isAfter(lastReply.plus(LONGEST_OUTAGE))) {
                    throw e;
                }
                warn("The server does not answer. Retrying.");
            }
        }
        return status;
    }

    /** Reports progress and failures, and returns whether the job has ended. */
    private boolean show(JobStatus status, Runnable progress) {
        status.pinnedNode().ifPresent(this::trackPin);
        for (; framesShown < status.framesDone(); framesShown++) {
            progress.run();
        }
        status.failure()
                .filter(failure -> !status.state().ended())
                .ifPresent(failure -> warn(failure + " It will be tried again."));
        return status.state().ended();
    }

    private void trackPin(NodeInfo latest) {
        if (!pinned.orElse(latest).isSameKind(latest)) {
            warn("The job's workers are gone. It starts again on " + latest.device() + ".");
        }
        pinned = Optional.of(latest);
    }

    private void warn(String message) {
        if (warned.add(message)) {
            reporter.note("warning: " + message);
        }
    }
}
