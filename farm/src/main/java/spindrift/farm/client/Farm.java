package spindrift.farm.client;

import com.google.protobuf.ByteString;
import com.google.protobuf.Timestamp;
import io.temporal.api.common.v1.Payload;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.HistoryEventFilterType;
import io.temporal.api.enums.v1.PendingActivityState;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.enums.v1.WorkflowIdConflictPolicy;
import io.temporal.api.failure.v1.Failure;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflow.v1.PendingActivityInfo;
import io.temporal.api.workflow.v1.WorkflowExecutionInfo;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryRequest;
import io.temporal.api.workflowservice.v1.ListWorkflowExecutionsRequest;
import io.temporal.api.workflowservice.v1.ListWorkflowExecutionsResponse;
import io.temporal.api.workflowservice.v1.TerminateWorkflowExecutionRequest;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowServiceException;
import io.temporal.common.Priority;
import io.temporal.common.converter.GlobalDataConverter;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Stored;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.workflow.Beat;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeCard;
import spindrift.farm.workflow.Standing;
import spindrift.farm.workflow.Terms;
import spindrift.farm.workflow.Ticket;

/** The jobs and nodes of one namespace. */
public record Farm(Server server) {
    /** An idle worker asks for work about once a minute, and the server remembers it for five. */
    private static final Duration GONE = Duration.ofSeconds(75);

    /** A worker, and when it last asked for work. */
    public record Seen(NodeCard node, Instant at) {}

    /** Work that is running already goes on as it was. Work that has ended is run again, and reuses its pieces. */
    public JobId submit(Store store, RenderJob job, Terms terms) {
        JobId id = JobId.of(store, job, terms.requiredDevice());
        store.job(id).save(job);
        Standing start = Standing.of(
                new Ticket(id, store.id(), job.script().name(), job.selection().count(), terms));
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setWorkflowId(JobWorkflow.PREFIX + id)
                .setTaskQueue(JobWorkflow.QUEUE)
                .setWorkflowIdConflictPolicy(WorkflowIdConflictPolicy.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING)
                .setPriority(
                        Priority.newBuilder().setPriorityKey(terms.priority()).build())
                .setMemo(Map.of(Standing.MEMO, start))
                .build();
        try {
            server.client().newUntypedWorkflowStub(JobWorkflow.TYPE, options).start(start);
        } catch (WorkflowServiceException e) {
            throw server.explain(e);
        }
        return id;
    }

    private static WorkflowExecution latestRun(JobId job) {
        return WorkflowExecution.newBuilder()
                .setWorkflowId(JobWorkflow.PREFIX + job)
                .build();
    }

    /** Empty if the server has never had the job, or has forgotten it. */
    public Optional<JobStatus> status(JobId job) {
        return server.find(service -> service.describeWorkflowExecution(DescribeWorkflowExecutionRequest.newBuilder()
                        .setNamespace(server.namespace())
                        .setExecution(latestRun(job))
                        .build()))
                .map(found -> statusOf(found.getWorkflowExecutionInfo(), found.getPendingActivitiesList()));
    }

    private JobStatus statusOf(WorkflowExecutionInfo info, List<PendingActivityInfo> pending) {
        Standing standing = decode(info.getMemo().getFieldsOrThrow(Standing.MEMO), Standing.class);
        Instant started = instantOf(info.getStartTime());
        return switch (info.getStatus()) {
            case WORKFLOW_EXECUTION_STATUS_COMPLETED ->
                new JobStatus(standing, JobStatus.State.DONE, started, List.of(), Optional.empty());
            case WORKFLOW_EXECUTION_STATUS_CANCELED, WORKFLOW_EXECUTION_STATUS_TERMINATED ->
                new JobStatus(standing, JobStatus.State.CANCELLED, started, List.of(), Optional.empty());
            case WORKFLOW_EXECUTION_STATUS_FAILED, WORKFLOW_EXECUTION_STATUS_TIMED_OUT ->
                failed(standing, started, info.getExecution());
            default -> running(standing, started, pending);
        };
    }

    private static JobStatus running(Standing standing, Instant started, List<PendingActivityInfo> pending) {
        List<Beat> busy = pending.stream()
                .filter(activity -> activity.getState() == PendingActivityState.PENDING_ACTIVITY_STATE_STARTED)
                .flatMap(activity -> activity.getHeartbeatDetails().getPayloadsList().stream())
                .map(details -> decode(details, Beat.class))
                .toList();
        Optional<String> trouble = pending.stream()
                .filter(PendingActivityInfo::hasLastFailure)
                .map(PendingActivityInfo::getLastFailure)
                .filter(failure ->
                        !failure.getApplicationFailureInfo().getType().equals(JobWorkflow.UNSUITED))
                .map(failure -> failure.hasTimeoutFailureInfo() ? "A node fell silent." : failure.getMessage())
                .findFirst();
        JobStatus.State state = standing.pin().isPresent() ? JobStatus.State.RUNNING : JobStatus.State.QUEUED;
        return new JobStatus(standing, state, started, busy, trouble);
    }

    private JobStatus failed(Standing standing, Instant started, WorkflowExecution run) {
        Failure failure = server.call(
                        service -> service.getWorkflowExecutionHistory(GetWorkflowExecutionHistoryRequest.newBuilder()
                                .setNamespace(server.namespace())
                                .setExecution(run)
                                .setHistoryEventFilterType(HistoryEventFilterType.HISTORY_EVENT_FILTER_TYPE_CLOSE_EVENT)
                                .build()))
                .getHistory()
                .getEvents(0)
                .getWorkflowExecutionFailedEventAttributes()
                .getFailure();
        boolean refused = failure.getApplicationFailureInfo().getType().equals(JobWorkflow.BAD_INPUT);
        JobStatus.State state = refused ? JobStatus.State.REFUSED : JobStatus.State.FAILED;
        return new JobStatus(standing, state, started, List.of(), Optional.of(failure.getMessage()));
    }

    private static <T> T decode(Payload payload, Class<T> type) {
        return GlobalDataConverter.get().fromPayload(payload, type, type);
    }

    private static Instant instantOf(Timestamp time) {
        return Instant.ofEpochSecond(time.getSeconds(), time.getNanos());
    }

    /**
     * Tells whether it was running. The workflow is terminated, since a request to cancel would wait for a worker to read it.
     * Workers learn of it from their next heartbeat.
     */
    public boolean cancel(JobId job) {
        return server.find(service -> service.terminateWorkflowExecution(TerminateWorkflowExecutionRequest.newBuilder()
                        .setNamespace(server.namespace())
                        .setWorkflowExecution(latestRun(job))
                        .setReason("spindrift farm cancel")
                        .build()))
                .isPresent();
    }

    /** The latest run of each job that the server remembers, oldest first. */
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

    /** By name. One that was killed stays for about a minute. */
    public List<Seen> nodes() {
        DescribeTaskQueueRequest request = DescribeTaskQueueRequest.newBuilder()
                .setNamespace(server.namespace())
                .setTaskQueue(TaskQueue.newBuilder().setName(JobWorkflow.QUEUE))
                .setTaskQueueType(TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY)
                .build();
        return server.call(service -> service.describeTaskQueue(request)).getPollersList().stream()
                .flatMap(poller -> Stored.parse(poller.getIdentity(), NodeCard.class).stream()
                        .map(node -> new Seen(node, instantOf(poller.getLastAccessTime()))))
                .filter(seen -> seen.at.isAfter(Instant.now().minus(GONE)))
                .sorted(Comparator.comparing(seen -> seen.node.name()))
                .toList();
    }

    /** A sentence, if no worker could take a job's work. */
    public Optional<String> unserved(JobStatus status) {
        return status.state().ended()
                ? Optional.empty()
                : status.unserved(nodes().stream().map(Seen::node).toList());
    }
}
