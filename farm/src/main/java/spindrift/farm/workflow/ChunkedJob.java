package spindrift.farm.workflow;

import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.failure.ActivityFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.ContinueAsNewOptions;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * The job workflow: it pins the job, keeps a window of its chunks scheduled, and finishes it. If the pinned kind of
 * node loses every worker, it pins the job again.
 */
public final class ChunkedJob implements JobWorkflow {
    /**
     * The most chunks scheduled at once, and so the most nodes on one job. Temporal allows 2,000 pending activities.
     */
    public static final int WINDOW = 200;

    /** The chunks in one history. Each adds about seven events; a history may have 51,200, and is best under 10,000. */
    public static final int CHUNKS_IN_A_HISTORY = 1000;

    public static final int TRIES = 5;

    /** The number of events past which a history takes no more chunks, since failed attempts lengthen it. */
    private static final int LONG_HISTORY = 10_000;

    /** The activity timeout. Heartbeats detect dead workers, so this only has to be longer than any chunk. */
    private static final Duration LONGEST_ACTIVITY = Duration.ofDays(30);

    /** The name of a heartbeat timeout in a retry policy. */
    private static final String SILENCE = "TemporalTimeout:Heartbeat";

    private final ActivityRetries retries = new ActivityRetries();

    @Override
    public void run(Standing start) {
        Ticket ticket = start.ticket();
        Pin pin = start.pin().orElseGet(() -> admit(ticket));
        Promise<Pin> replacement = Async.function(() -> replacementFor(ticket, pin));
        Promise<Optional<Standing>> work = Async.function(() -> work(start, pin));
        Workflow.await(() -> work.isCompleted() || replacement.isCompleted());
        // Another kind of device starts from the first chunk. Continuing as new drops the old pin's activities.
        Optional<Standing> next = work.isCompleted()
                ? work.get()
                : Optional.of(new Standing(ticket, Optional.of(replacement.get()), 0, 0));
        next.ifPresent(standing -> Workflow.continueAsNew(
                ContinueAsNewOptions.newBuilder()
                        .setMemo(Map.of(Standing.MEMO, standing))
                        .build(),
                standing));
    }

    /** Runs one history's share of the job. Returns where the next history starts, or empty if the job is finished. */
    private Optional<Standing> work(Standing start, Pin pin) {
        Ticket ticket = start.ticket();
        Labour labour = labour(ticket, pin);
        int end = (int) Math.min(pin.chunks(), (long) start.nextChunk() + CHUNKS_IN_A_HISTORY);
        List<Promise<Integer>> window = new ArrayList<>();
        Standing now = new Standing(ticket, Optional.of(pin), start.nextChunk(), start.framesDone());
        do {
            int next = now.nextChunk();
            long done = now.framesDone();
            for (Promise<Integer> chunk : List.copyOf(window)) {
                if (chunk.isCompleted()) {
                    done += chunk.get();
                    window.remove(chunk);
                }
            }
            while (next < end && window.size() < WINDOW && Workflow.getInfo().getHistoryLength() < LONG_HISTORY) {
                int chunk = next++;
                window.add(
                        retries.run(failed -> Async.function(labour::renderChunk, ticket, pin.run(), chunk, failed)));
            }
            now = new Standing(ticket, now.pin(), next, done);
            Workflow.upsertMemo(Map.of(Standing.MEMO, now));
            Workflow.await(() -> window.isEmpty() || window.stream().anyMatch(Promise::isCompleted));
        } while (!window.isEmpty());
        if (now.nextChunk() < pin.chunks()) {
            return Optional.of(now);
        }
        retries.run(failed -> Async.procedure(labour::finishJob, ticket, pin.run(), failed))
                .get();
        return Optional.empty();
    }

    /** Pins the job. It waits without limit, since a suitable node may still start. */
    private Pin admit(Ticket ticket) {
        RetryOptions asking = RetryOptions.newBuilder()
                .setInitialInterval(Duration.ofMillis(250))
                .setMaximumInterval(Duration.ofSeconds(2))
                .setDoNotRetry(MACHINE_FAULT)
                .build();
        Admission admission = Workflow.newActivityStub(
                Admission.class, options(ticket, QUEUE, asking).build());
        UUID run = Workflow.randomUUID();
        return retries.run(failed -> Async.function(admission::pin, ticket, run, failed))
                .get();
    }

    /** Blocks until the pin has had no worker for the job's pin wait, and a node of another kind has taken the job. */
    private Pin replacementFor(Ticket ticket, Pin pin) {
        Duration wait = ticket.terms().pinWait();
        RetryOptions steady = RetryOptions.newBuilder()
                .setInitialInterval(wait.dividedBy(4))
                .setBackoffCoefficient(1)
                .build();
        PresenceCheck presence = Workflow.newActivityStub(
                PresenceCheck.class,
                options(ticket, pin.node().presenceQueue(), steady)
                        .setScheduleToStartTimeout(wait.dividedBy(2))
                        .build());
        while (true) {
            // The first half of the wait may have passed while the server itself was down.
            if (timesOut(presence::watchPresence) && timesOut(presence::confirmPresence)) {
                Pin other = admit(ticket);
                if (!other.node().isKindOf(pin.node())) {
                    return other;
                }
            }
        }
    }

    private static boolean timesOut(Runnable check) {
        try {
            check.run();
            return false;
        } catch (ActivityFailure unanswered) {
            return true;
        }
    }

    private static Labour labour(Ticket ticket, Pin pin) {
        RetryOptions uncounted = RetryOptions.newBuilder()
                .setInitialInterval(Duration.ofSeconds(1))
                .setMaximumInterval(Duration.ofSeconds(5))
                .setDoNotRetry(MACHINE_FAULT, DEVICE_FAULT, SILENCE)
                .build();
        return Workflow.newActivityStub(
                Labour.class, options(ticket, pin.node().queue(), uncounted).build());
    }

    private static ActivityOptions.Builder options(Ticket ticket, String queue, RetryOptions retries) {
        return ActivityOptions.newBuilder()
                .setTaskQueue(queue)
                .setStartToCloseTimeout(LONGEST_ACTIVITY)
                .setHeartbeatTimeout(Duration.ofSeconds(ticket.terms().heartbeatS()))
                .setRetryOptions(retries)
                .setDisableEagerExecution(true);
    }
}
