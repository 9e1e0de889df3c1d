package spindrift.farm.client;

import com.google.protobuf.ByteString;
import com.google.protobuf.Timestamp;
import io.temporal.api.common.v1.Payload;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.HistoryEventFilterType;
import io.temporal.api.enums.v1.PendingActivityState;
import io.temporal.api.enums.v1.WorkflowIdConflictPolicy;
import io.temporal.api.failure.v1.Failure;
import io.temporal.api.history.v1.History;
import io.temporal.api.workflow.v1.PendingActivityInfo;
import io.temporal.api.workflow.v1.WorkflowExecutionInfo;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionResponse;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryRequest;
import io.temporal.api.workflowservice.v1.ListWorkflowExecutionsRequest;
import io.temporal.api.workflowservice.v1.ListWorkflowExecutionsResponse;
import io.temporal.api.workflowservice.v1.TerminateWorkflowExecutionRequest;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowServiceException;
import io.temporal.common.Priority;
import io.temporal.common.converter.GlobalDataConverter;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import spindrift.core.error.BadInputException;
import spindrift.farm.client.JobStatus.State;
import spindrift.farm.job.RenderJob;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.workflow.Heartbeat;
import spindrift.farm.workflow.JobProgress;
import spindrift.farm.workflow.JobRequest;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeInfo;
import spindrift.farm.workflow.SchedulingOptions;
import spindrift.film.source.FrameSourceType;

/** A client that submits, lists and cancels the jobs of one Temporal namespace. */
public record FarmClient(TemporalServer server) {
    /** The activity types during which a node is working on a job. */
    private static final Set<String> RENDER_ACTIVITIES = Set.of("RenderChunk", "FinishJob");

    /** A worker, with the task queue of its release's workflows and the time of its last poll. */
    public record ListedNode(NodeInfo node, String queue, Instant lastSeen) {
        public boolean isOfThisRelease() {
            return queue.equals(JobWorkflow.QUEUE);
        }
    }

    /** Submits a job. If it is already running it continues; if it has ended it runs again and reuses its artifacts. */
    public JobId submit(Store store, RenderJob job, SchedulingOptions scheduling) {
        JobId id = JobId.of(store, job, scheduling.requiredDevice());
        JobRequest request = new JobRequest(
                id,
                store.id(),
                job.script().name(),
                job.selection().count(),
                scheduling,
                job.source().type().parts().stream()
                        .filter(FrameSourceType::runsUserCode)
                        .map(FrameSourceType::sceneKind)
                        .toList());
        if (!store.job(id).isMarkedRunning()) {
            store.job(id).save(job);
            startUnlessRunning(request);
            return id;
        }
        // Saving first could hand the workers of another release a job file that they cannot read.
        Optional<JobStatus> ofOtherRelease =
                startUnlessRunning(request) ? Optional.empty() : status(id).filter(other -> !other.isOfThisRelease());
        if (ofOtherRelease.isPresent() && noWorkerReason(ofOtherRelease.get()).isEmpty()) {
            throw new BadInputException("This work is running as job " + id + " on workers of another release. Use "
                    + "'spindrift farm wait " + id + " -o OUT', or cancel it and submit again.");
        }
        store.job(id).save(job);
        ofOtherRelease.ifPresent(other -> takeOver(request));
        return id;
    }

    /** Starts the job's workflow, and returns false if it was already running. */
    private boolean startUnlessRunning(JobRequest request) {
        try {
            start(request, WorkflowIdConflictPolicy.WORKFLOW_ID_CONFLICT_POLICY_FAIL);
            return true;
        } catch (WorkflowExecutionAlreadyStarted running) {
            return false;
        }
    }

    /** Atomically replaces a job's running workflow with one of this release, so that waiting clients keep waiting. */
    public void takeOver(JobRequest request) {
        start(request, WorkflowIdConflictPolicy.WORKFLOW_ID_CONFLICT_POLICY_TERMINATE_EXISTING);
    }

    private void start(JobRequest request, WorkflowIdConflictPolicy ifRunning) {
        JobProgress start = JobProgress.of(request);
        int priority = request.scheduling().priority();
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setWorkflowId(JobWorkflow.PREFIX + request.job())
                .setTaskQueue(JobWorkflow.QUEUE)
                .setWorkflowIdConflictPolicy(ifRunning)
                .setPriority(Priority.newBuilder().setPriorityKey(priority).build())
                .setMemo(Map.of(JobProgress.MEMO, start))
                .build();
        try {
            server.client().newUntypedWorkflowStub(JobWorkflow.TYPE, options).start(start);
        } catch (WorkflowServiceException e) {
            throw server.explain(e);
        }
    }

    private static WorkflowExecution latestRun(JobId job) {
        return WorkflowExecution.newBuilder()
                .setWorkflowId(JobWorkflow.PREFIX + job)
                .build();
    }

    /** Returns a job's status, or empty if the server does not know the job. */
    public Optional<JobStatus> status(JobId job) {
        return server.find(service -> service.describeWorkflowExecution(DescribeWorkflowExecutionRequest.newBuilder()
                        .setNamespace(server.namespace())
                        .setExecution(latestRun(job))
                        .build()))
                .map(this::statusOf);
    }

    private JobStatus statusOf(DescribeWorkflowExecutionResponse found) {
        WorkflowExecutionInfo info = found.getWorkflowExecutionInfo();
        JobProgress progress = decode(info.getMemo().getFieldsOrThrow(JobProgress.MEMO), JobProgress.class);
        Optional<Failure> failure = Optional.empty();
        State state;
        switch (info.getStatus()) {
            case WORKFLOW_EXECUTION_STATUS_COMPLETED -> state = State.DONE;
            case WORKFLOW_EXECUTION_STATUS_CANCELED, WORKFLOW_EXECUTION_STATUS_TERMINATED -> state = State.CANCELLED;
            case WORKFLOW_EXECUTION_STATUS_FAILED, WORKFLOW_EXECUTION_STATUS_TIMED_OUT -> {
                failure = Optional.of(failureOf(info.getExecution()));
                state = hasType(failure.get(), JobWorkflow.BAD_INPUT) ? State.REFUSED : State.FAILED;
            }
            default -> state = progress.pin().isPresent() ? State.RUNNING : State.QUEUED;
        }
        return new JobStatus(
                progress,
                found.getExecutionConfig().getTaskQueue().getName(),
                state,
                instantOf(info.getStartTime()),
                state.ended() ? List.of() : heartbeatsOf(found.getPendingActivitiesList()),
                state.ended() ? failure.map(Failure::getMessage) : retriedFailureOf(found));
    }

    private static List<Heartbeat> heartbeatsOf(List<PendingActivityInfo> pending) {
        return pending.stream()
                .filter(activity -> activity.getState() == PendingActivityState.PENDING_ACTIVITY_STATE_STARTED
                        && RENDER_ACTIVITIES.contains(activity.getActivityType().getName()))
                .map(activity -> activity.getHeartbeatDetails().getPayloadsList().stream()
                        .map(details -> decode(details, Heartbeat.class))
                        .findFirst()
                        .orElseGet(() -> new Heartbeat(activity.getLastWorkerIdentity(), "the start of a chunk")))
                .toList();
    }

    private static Optional<String> retriedFailureOf(DescribeWorkflowExecutionResponse found) {
        Map<String, Payload> memos = found.getWorkflowExecutionInfo().getMemo().getFieldsMap();
        Optional<String> counted = Optional.ofNullable(memos.get(JobWorkflow.FAILURE_MEMO))
                .map(memo -> decode(memo, String.class))
                .filter(message -> !message.isEmpty());
        return counted.or(() -> found.getPendingActivitiesList().stream()
                .filter(PendingActivityInfo::hasLastFailure)
                .map(PendingActivityInfo::getLastFailure)
                .filter(failure -> !hasType(failure, JobWorkflow.DECLINED))
                .map(failure -> failure.hasTimeoutFailureInfo() ? "A node fell silent." : failure.getMessage())
                .findFirst());
    }

    private static boolean hasType(Failure failure, String type) {
        return failure.getApplicationFailureInfo().getType().equals(type);
    }

    private Failure failureOf(WorkflowExecution run) {
        GetWorkflowExecutionHistoryRequest request = GetWorkflowExecutionHistoryRequest.newBuilder()
                .setNamespace(server.namespace())
                .setExecution(run)
                .setHistoryEventFilterType(HistoryEventFilterType.HISTORY_EVENT_FILTER_TYPE_CLOSE_EVENT)
                .build();
        History history = server.call(
                service -> service.getWorkflowExecutionHistory(request).getHistory());
        return history.getEvents(0).getWorkflowExecutionFailedEventAttributes().getFailure();
    }

    private static <T> T decode(Payload payload, Class<T> type) {
        return GlobalDataConverter.get().fromPayload(payload, type, type);
    }

    static Instant instantOf(Timestamp time) {
        return Instant.ofEpochSecond(time.getSeconds(), time.getNanos());
    }

    /**
     * Cancels a job, and returns whether it was running. The workflow is terminated, since a cancellation request would
     * wait for a worker to read it. Workers find out at their next heartbeat.
     */
    public boolean cancel(JobId job) {
        return server.find(service -> service.terminateWorkflowExecution(TerminateWorkflowExecutionRequest.newBuilder()
                        .setNamespace(server.namespace())
                        .setWorkflowExecution(latestRun(job))
                        .setReason("spindrift farm cancel")
                        .build()))
                .isPresent();
    }

    /** Returns the latest run of each job that the server remembers, oldest first. */
    public List<JobStatus> jobs() {
        Set<String> workflows = new HashSet<>();
        ByteString page = ByteString.EMPTY;
        do {
            ListWorkflowExecutionsRequest request = ListWorkflowExecutionsRequest.newBuilder()
                    .setNamespace(server.namespace())
                    .setQuery("WorkflowType = '" + JobWorkflow.TYPE + "'")
                    .setNextPageToken(page)
                    .build();
            ListWorkflowExecutionsResponse listed = server.call(service -> service.listWorkflowExecutions(request));
            listed.getExecutionsList()
                    .forEach(info -> workflows.add(info.getExecution().getWorkflowId()));
            page = listed.getNextPageToken();
        } while (!page.isEmpty());
        return workflows.stream()
                .flatMap(workflow -> status(new JobId(workflow.substring(JobWorkflow.PREFIX.length()))).stream())
                .sorted(Comparator.comparing(JobStatus::started))
                .toList();
    }

    /** Returns the workers of every release, sorted by name. A killed worker stays listed for about a minute. */
    public List<ListedNode> nodes() {
        return NodeRegistry.read(server);
    }

    /** Returns an explanation if no running worker can take the job. */
    public Optional<String> noWorkerReason(JobStatus status) {
        return status.state().ended() ? Optional.empty() : status.noWorkerReason(nodes());
    }
}
