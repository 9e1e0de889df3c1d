package spindrift.farm.client;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.Reporter;
import spindrift.farm.workflow.Pin;

/** Waits for a job to end, even across a server restart, and reports its progress and what delays it. */
public final class Vigil {
    private static final Duration FIRST_POLL = Duration.ofMillis(100);
    private static final Duration SLOWEST_POLL = Duration.ofSeconds(1);
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(10);

    /** How many polls pass between checks that some worker can take an idle job. */
    private static final int POLLS_BETWEEN_LOOKS = 20;

    private final Farm farm;
    private final Reporter reporter;
    private final Set<String> said = new HashSet<>();
    private long framesShown;
    private Optional<Pin> pin = Optional.empty();

    public Vigil(Farm farm, Reporter reporter) {
        this.farm = farm;
        this.reporter = reporter;
    }

    /** Blocks until the job ends, and returns its final status. Call it only once. */
    public JobStatus await(JobStatus first) {
        JobStatus status = first;
        Runnable progress =
                reporter.begin("Job " + first.ticket().job(), first.ticket().frames());
        Instant heard = Instant.now();
        for (int poll = 1; !show(status, progress); poll++) {
            Interrupts.sleep(
                    Collections.min(List.of(FIRST_POLL.plus(FIRST_POLL.multipliedBy(poll / 20)), SLOWEST_POLL)));
            try {
                status = farm.status(first.ticket().job())
                        .orElseThrow(() -> new BadInputException(
                                "The server has lost the job. Submit it again, which reuses what is finished."));
                heard = Instant.now();
                if (poll % POLLS_BETWEEN_LOOKS == 0 && status.busy().isEmpty()) {
                    farm.unserved(status).ifPresent(this::warn);
                }
            } catch (MachineException e) {
                if (Instant.now().isAfter(heard.plus(LONGEST_OUTAGE))) {
                    throw e;
                }
                warn("The server does not answer. Trying on.");
            }
        }
        return status;
    }

    /** Reports progress and failures, and returns whether the job has ended. */
    private boolean show(JobStatus status, Runnable progress) {
        status.standing().pin().ifPresent(this::notice);
        for (; framesShown < status.framesDone(); framesShown++) {
            progress.run();
        }
        status.trouble()
                .filter(trouble -> !status.state().ended())
                .ifPresent(trouble -> warn(trouble + " It will be tried again."));
        return status.state().ended();
    }

    private void notice(Pin latest) {
        if (pin.filter(earlier -> !earlier.node().isKindOf(latest.node())).isPresent()) {
            warn("The job's workers are gone. It starts again on "
                    + latest.node().device() + ".");
        }
        pin = Optional.of(latest);
    }

    private void warn(String sentence) {
        if (said.add(sentence)) {
            reporter.note("warning: " + sentence);
        }
    }
}
