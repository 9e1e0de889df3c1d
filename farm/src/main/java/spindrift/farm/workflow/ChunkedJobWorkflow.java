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

/** Pins a job, keeps a window of its chunks scheduled, and finishes it. If its pin loses every worker, it re-pins. */
public final class ChunkedJobWorkflow implements JobWorkflow {
    /** The most chunks scheduled at once, and so nodes on one job. Temporal allows 2,000 pending activities. */
    public static final int WINDOW = 200;

    /** The chunks in one history. Each adds about seven events; a history may have 51,200, and is best under 10,000. */
    public static final int CHUNKS_IN_A_HISTORY = 1000;

    public static final int TRIES = 5;

    /** The number of events past which a history takes no more chunks, since failed attempts lengthen it. */
    private static final int LONG_HISTORY = 10_000;

    /** The activity timeout. Heartbeats detect dead workers, so this only has to be longer than any chunk. */
    private static final Duration LONGEST_ACTIVITY = Duration.ofDays(30);

    /** The name of a heartbeat timeout in a retry policy. */
    private static final String HEARTBEAT_TIMEOUT = "TemporalTimeout:Heartbeat";

    private final ActivityRetries retries = new ActivityRetries();

    @Override
    public void run(JobProgress start) {
        JobRequest request = start.request();
        JobPin pin = start.pin().orElseGet(() -> choosePin(request));
        Promise<JobPin> replacement = Async.function(() -> replacementFor(request, pin));
        Promise<Optional<JobProgress>> work = Async.function(() -> work(start, pin));
        Workflow.await(() -> work.isCompleted() || replacement.isCompleted());
        // Another kind of device starts from the first chunk. Continuing as new drops the old pin's activities.
        Optional<JobProgress> next = work.isCompleted()
                ? work.get()
                : Optional.of(new JobProgress(request, Optional.of(replacement.get()), 0, 0));
        next.ifPresent(progress -> Workflow.continueAsNew(
                ContinueAsNewOptions.newBuilder()
                        .setMemo(Map.of(JobProgress.MEMO, progress))
                        .build(),
                progress));
    }

    /** Runs one history's share of the job. Returns where the next history starts, or empty if the job is finished. */
    private Optional<JobProgress> work(JobProgress start, JobPin pin) {
        JobRequest request = start.request();
        RenderActivities activities = renderActivities(request, pin);
        int end = (int) Math.min(pin.chunks(), (long) start.nextChunk() + CHUNKS_IN_A_HISTORY);
        List<Promise<Integer>> window = new ArrayList<>();
        JobProgress now = new JobProgress(request, Optional.of(pin), start.nextChunk(), start.framesDone());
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
                window.add(retries.run(
                        failed -> Async.function(activities::renderChunk, request, pin.run(), chunk, failed)));
            }
            now = new JobProgress(request, now.pin(), next, done);
            Workflow.upsertMemo(Map.of(JobProgress.MEMO, now));
            Workflow.await(() -> window.isEmpty() || window.stream().anyMatch(Promise::isCompleted));
        } while (!window.isEmpty());
        if (now.nextChunk() < pin.chunks()) {
            return Optional.of(now);
        }
        retries.run(failed -> Async.procedure(activities::finishJob, request, pin.run(), failed))
                .get();
        return Optional.empty();
    }

    /** Pins the job. It waits without limit, since a suitable node may still start. */
    private JobPin choosePin(JobRequest request) {
        RetryOptions quickRetries = RetryOptions.newBuilder()
                .setInitialInterval(Duration.ofMillis(250))
                .setMaximumInterval(Duration.ofSeconds(2))
                .setDoNotRetry(MACHINE_FAULT)
                .build();
        PinActivity pinning = Workflow.newActivityStub(
                PinActivity.class, options(request, QUEUE, quickRetries).build());
        UUID run = Workflow.randomUUID();
        return retries.run(failed -> Async.function(pinning::pin, request, run, failed))
                .get();
    }

    /** Blocks until the pin has had no worker for the job's pin wait, and a node of another kind has taken the job. */
    private JobPin replacementFor(JobRequest request, JobPin pin) {
        Duration wait = request.scheduling().pinWait();
        RetryOptions fixedRetries = RetryOptions.newBuilder()
                .setInitialInterval(wait.dividedBy(4))
                .setBackoffCoefficient(1)
                .build();
        PresenceCheck presence = Workflow.newActivityStub(
                PresenceCheck.class,
                options(request, pin.node().presenceQueue(), fixedRetries)
                        .setScheduleToStartTimeout(wait.dividedBy(2))
                        .build());
        while (true) {
            // The first half of the wait may have passed while the server itself was down.
            if (timesOut(presence::watchPresence) && timesOut(presence::confirmPresence)) {
                JobPin other = choosePin(request);
                if (!other.node().isSameKind(pin.node())) {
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

    private static RenderActivities renderActivities(JobRequest request, JobPin pin) {
        RetryOptions uncounted = RetryOptions.newBuilder()
                .setInitialInterval(Duration.ofSeconds(1))
                .setMaximumInterval(Duration.ofSeconds(5))
                .setDoNotRetry(MACHINE_FAULT, DEVICE_FAULT, HEARTBEAT_TIMEOUT)
                .build();
        return Workflow.newActivityStub(
                RenderActivities.class,
                options(request, pin.node().queue(), uncounted).build());
    }

    private static ActivityOptions.Builder options(JobRequest request, String queue, RetryOptions retries) {
        return ActivityOptions.newBuilder()
                .setTaskQueue(queue)
                .setStartToCloseTimeout(LONGEST_ACTIVITY)
                .setHeartbeatTimeout(Duration.ofSeconds(request.scheduling().heartbeatS()))
                .setRetryOptions(retries)
                .setDisableEagerExecution(true);
    }
}
