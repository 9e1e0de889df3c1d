package spindrift.farm.workflow;

import io.temporal.failure.ActivityFailure;
import io.temporal.failure.ApplicationFailure;
import io.temporal.failure.TimeoutFailure;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.Map;
import java.util.function.Function;
import spindrift.farm.workflow.FailedAttempts.FailureKind;

/** Retries activities after failures that count against the job. The server retries others without limit. */
final class ActivityRetries {
    /** An activity that hangs or breaks this many devices shows that the job is at fault, and ends it. */
    private static final int MAX_DEVICE_FAULTS = 2;

    private record Fault(String node, FailureKind kind, String message) {}

    private String shownFailure = "";

    /** Runs an activity with retries. The promise gives its result, or the job's failure with a one-line message. */
    <T> Promise<T> run(Function<FailedAttempts, Promise<T>> activity) {
        return run(activity, FailedAttempts.NONE, "");
    }

    private <T> Promise<T> run(
            Function<FailedAttempts, Promise<T>> activity, FailedAttempts failed, String lastMessage) {
        Promise<T> attempt = activity.apply(failed);
        return attempt.handle((result, failure) -> {
                    if (failure != null) {
                        return retry(activity, failed, faultOf(failure));
                    }
                    if (shownFailure.equals(lastMessage)) {
                        show("");
                    }
                    return attempt;
                })
                .thenCompose(next -> next);
    }

    private <T> Promise<T> retry(Function<FailedAttempts, Promise<T>> activity, FailedAttempts earlier, Fault fault) {
        FailedAttempts failed = earlier.plus(new FailedAttempts.FailedAttempt(fault.node, fault.kind));
        int tries = failed.failures().size();
        long deviceFaults = failed.countOf(FailureKind.DEVICE);
        if (tries - deviceFaults >= ChunkedJobWorkflow.TRIES || deviceFaults >= MAX_DEVICE_FAULTS) {
            throw ApplicationFailure.newNonRetryableFailure(
                    fault.message + " It was tried " + tries + " times.", JobWorkflow.MACHINE_FAULT);
        }
        show(fault.message);
        return Workflow.newTimer(Duration.ofSeconds(1L << (tries - 1)))
                .thenCompose(fired -> run(activity, failed, fault.message));
    }

    private void show(String message) {
        if (!message.equals(shownFailure)) {
            shownFailure = message;
            Workflow.upsertMemo(Map.of(JobWorkflow.FAILURE_MEMO, message));
        }
    }

    /** Classifies a failure, and throws if no retry would help. */
    private static Fault faultOf(RuntimeException failure) {
        if (failure instanceof ActivityFailure && failure.getCause() instanceof ApplicationFailure fault) {
            if (fault.getType().equals(JobWorkflow.BAD_INPUT)) {
                throw ApplicationFailure.newNonRetryableFailure(fault.getOriginalMessage(), fault.getType());
            }
            FailureKind kind =
                    fault.getType().equals(JobWorkflow.DEVICE_FAULT) ? FailureKind.DEVICE : FailureKind.ERROR;
            return new Fault(fault.getDetails().get(0, String.class), kind, fault.getOriginalMessage());
        }
        if (failure instanceof ActivityFailure && failure.getCause() instanceof TimeoutFailure timeout) {
            if (timeout.getLastHeartbeatDetails().getSize() == 0) {
                return new Fault("", FailureKind.SILENCE, "A node took a chunk and fell silent.");
            }
            Heartbeat heartbeat = timeout.getLastHeartbeatDetails().get(0, Heartbeat.class);
            String message = "The node " + heartbeat.node() + " fell silent at or after " + heartbeat.step()
                    + ": it crashed, was killed or lost the server.";
            return new Fault(heartbeat.node(), FailureKind.SILENCE, message);
        }
        throw failure;
    }
}
