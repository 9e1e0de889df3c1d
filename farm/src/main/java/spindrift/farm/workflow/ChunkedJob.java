package spindrift.farm.workflow;

import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.failure.ActivityFailure;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.TimeoutFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.ContinueAsNewOptions;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Pins a job, keeps a window of its chunks scheduled, and finishes it. */
public final class ChunkedJob implements JobWorkflow {
    /** Temporal allows 2,000 pending activities. No more nodes than this work on one job. */
    public static final int WINDOW = 200;

    /** A chunk adds up to about seven events to a history, which may have 51,200 and is best kept under 10,000. */
    public static final int CHUNKS_IN_A_HISTORY = 1000;

    public static final int TRIES = 5;

    /** Heartbeats tell whether work goes on, so this only has to be longer than any chunk. */
    private static final Duration LONGEST_ACTIVITY = Duration.ofDays(30);

    @Override
    public void run(Standing start) {
        Ticket ticket = start.ticket();
        Pin pin = start.pin().orElseGet(() -> orFail(() -> admission(ticket).pin(ticket, Workflow.randomUUID())));
        Labour labour = labour(ticket, pin);
        int end = (int) Math.min(pin.chunks(), (long) start.nextChunk() + CHUNKS_IN_A_HISTORY);
        List<Promise<Integer>> window = new ArrayList<>();
        Standing now = new Standing(ticket, Optional.of(pin), start.nextChunk(), start.framesDone());
        do {
            int next = now.nextChunk();
            long done = now.framesDone();
            for (Promise<Integer> chunk : List.copyOf(window)) {
                if (chunk.isCompleted()) {
                    done += orFail(chunk::get);
                    window.remove(chunk);
                }
            }
            while (next < end && window.size() < WINDOW) {
                window.add(Async.function(labour::renderChunk, ticket, pin.run(), next++));
            }
            now = new Standing(ticket, now.pin(), next, done);
            Workflow.upsertMemo(Map.of(Standing.MEMO, now));
            Workflow.await(() -> window.isEmpty() || window.stream().anyMatch(Promise::isCompleted));
        } while (!window.isEmpty());
        if (end < pin.chunks()) {
            Workflow.continueAsNew(
                    ContinueAsNewOptions.newBuilder()
                            .setMemo(Map.of(Standing.MEMO, now))
                            .build(),
                    now);
        }
        orFail(() -> Async.procedure(labour::finishJob, ticket, pin.run()).get());
    }

    /** It is asked for ever, since a node that suits may yet start. */
    private static Admission admission(Ticket ticket) {
        RetryOptions retries = RetryOptions.newBuilder()
                .setInitialInterval(Duration.ofMillis(250))
                .setMaximumInterval(Duration.ofSeconds(2))
                .build();
        return Workflow.newActivityStub(Admission.class, options(ticket, QUEUE, retries));
    }

    private static Labour labour(Ticket ticket, Pin pin) {
        RetryOptions retries = RetryOptions.newBuilder()
                .setInitialInterval(Duration.ofSeconds(1))
                .setBackoffCoefficient(2)
                .setMaximumAttempts(TRIES)
                .build();
        return Workflow.newActivityStub(Labour.class, options(ticket, pin.node().queue(), retries));
    }

    private static ActivityOptions options(Ticket ticket, String queue, RetryOptions retries) {
        return ActivityOptions.newBuilder()
                .setTaskQueue(queue)
                .setStartToCloseTimeout(LONGEST_ACTIVITY)
                .setHeartbeatTimeout(Duration.ofSeconds(ticket.terms().heartbeatS()))
                .setRetryOptions(retries)
                .setDisableEagerExecution(true)
                .build();
    }

    /** Turns an activity's last failure into the job's, in one sentence. */
    private static <T> T orFail(Supplier<T> activity) {
        try {
            return activity.get();
        } catch (ActivityFailure failure) {
            if (failure.getCause() instanceof ApplicationFailure fault) {
                String tries = fault.isNonRetryable() ? "" : " It was tried " + TRIES + " times.";
                throw ApplicationFailure.newNonRetryableFailure(fault.getOriginalMessage() + tries, fault.getType());
            }
            if (failure.getCause() instanceof TimeoutFailure silence) {
                throw ApplicationFailure.newNonRetryableFailure(
                        silent(silence) + " It was tried " + TRIES + " times.", MACHINE_FAULT);
            }
            throw failure;
        }
    }

    private static String silent(TimeoutFailure silence) {
        if (silence.getLastHeartbeatDetails().getSize() == 0) {
            return "A node took a chunk and was never heard from.";
        }
        Beat beat = silence.getLastHeartbeatDetails().get(0, Beat.class);
        return "The node " + beat.node() + " fell silent at " + beat.doing()
                + ": it crashed, was killed or lost the server.";
    }
}
