package spindrift.farm.node;

import io.temporal.failure.ApplicationFailure;
import io.temporal.worker.NonDeterministicException;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import io.temporal.worker.WorkflowImplementationOptions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import spindrift.core.build.CodeHash;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.MachineException;
import spindrift.core.task.Cancellation;
import spindrift.core.task.DaemonThreads;
import spindrift.core.task.TaskListener;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.NodeRegistry;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.Reporter;
import spindrift.farm.store.Store;
import spindrift.farm.workflow.ChunkedJobWorkflow;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeInfo;
import spindrift.farm.workflow.PresenceCheck;
import spindrift.film.source.FrameSourceType;

/** A running farm worker. It stops polling while its store is unusable, and for good if its device breaks. */
public final class FarmNode implements AutoCloseable {
    /** The SDK's own heartbeat throttle, kept short because {@link HeartbeatThrottle} already spaces them. */
    private static final Duration SDK_THROTTLE = Duration.ofMillis(500);

    /** How long a workflow task waits for the node that has the workflow in memory, which may have died. */
    private static final Duration STICKY_WAIT = Duration.ofSeconds(2);

    private static final Duration STORE_PERIOD = Duration.ofSeconds(3);
    private static final Duration WARNING_PERIOD = Duration.ofMinutes(1);
    private static final Duration LISTING_PERIOD = Duration.ofMillis(500);
    private static final int WATCH_S = 5;

    /**
     * A node's options.
     *
     * @param sources the frame sources whose jobs it takes
     * @param tasks hears of its renderers' slow tasks
     * @param stall overrides how long one step may take
     * @param sticky whether it keeps workflows in memory between their tasks, which saves replaying them
     */
    public record Setup(
            String name,
            List<FrameSourceType> sources,
            DeviceChoice device,
            TaskListener tasks,
            Optional<Duration> stall,
            boolean sticky) {}

    private static final class Presence implements PresenceCheck {
        @Override
        public void watchPresence() {
            throw ApplicationFailure.newFailure("The job's pin has a worker.", JobWorkflow.DECLINED);
        }

        @Override
        public void confirmPresence() {}
    }

    private final TemporalServer server;
    private final Reporter reporter;
    private final boolean sticky;
    private final DeviceExecutor device;
    private final NodeInfo info;
    private final StoreMonitor monitor;
    private final NodeActivities activities;
    private final ScheduledExecutorService storeTimer = DaemonThreads.executor("store-timer");
    private final ScheduledExecutorService sweepTimer = DaemonThreads.executor("job-sweeper");
    private final Map<String, Instant> warned = new ConcurrentHashMap<>();
    private final CountDownLatch ending = new CountDownLatch(1);
    private volatile WorkerFactory factory;
    private volatile Optional<String> fault = Optional.empty();
    private volatile Optional<String> refusal = Optional.empty();

    /** Tests the device, and starts polling for work. */
    @SuppressWarnings("FutureReturnValueIgnored") // The timers' tasks report their own faults, and end with the node.
    public FarmNode(TemporalServer server, Store store, Setup setup, Reporter reporter) {
        this.server = server;
        this.reporter = reporter;
        sticky = setup.sticky();
        device = new DeviceExecutor(setup, store.root());
        // Each source may have its own device, and nodes are of one kind only if they match in all.
        String kinds = setup.sources().stream()
                .map(source -> (source.runsUserCode() ? NodeInfo.labelOf(source.sceneKind()) : "")
                        + device.deviceOf(source).kind())
                .collect(Collectors.joining(Device.KIND_SEPARATOR));
        info = new NodeInfo(
                setup.name(),
                kinds,
                device.deviceOf(setup.sources().get(0)).software(),
                CodeHash.ofBuild(),
                store.id());
        monitor = new StoreMonitor(store, this::pause);
        FarmClient farm = new FarmClient(server);
        activities = new NodeActivities(
                info,
                store,
                new NodeActivities.NodeResources(setup, device, monitor, this::onDeviceBroken),
                farm,
                reporter);
        server.onRefusedPoll(this::refused);
        factory = newFactory();
        factory.start();
        JobSweeper sweeper = new JobSweeper(farm, store, info, reporter);
        long storeMs = STORE_PERIOD.toMillis();
        long sweepMs = JobSweeper.PERIOD.toMillis();
        storeTimer.scheduleWithFixedDelay(() -> reporting(this::checkStore), storeMs, storeMs, TimeUnit.MILLISECONDS);
        sweepTimer.scheduleWithFixedDelay(() -> reporting(sweeper::sweep), sweepMs, sweepMs, TimeUnit.MILLISECONDS);
    }

    private WorkerFactory newFactory() {
        WorkerFactory workers = WorkerFactory.newInstance(server.client());
        String identity = NodeRegistry.truncate(info.name());
        WorkerOptions.Builder sharedOptions =
                options(identity).setStickyQueueScheduleToStartTimeout(sticky ? STICKY_WAIT : Duration.ZERO);
        Worker shared = workers.newWorker(JobWorkflow.QUEUE, sharedOptions.build());
        // By default a history that cannot be replayed is retried for ever.
        shared.registerWorkflowImplementationTypes(
                WorkflowImplementationOptions.newBuilder()
                        .setFailWorkflowExceptionTypes(NonDeterministicException.class)
                        .build(),
                ChunkedJobWorkflow.class);
        shared.registerActivitiesImplementations(activities);
        WorkerOptions.Builder oneAtATime = options(identity).setMaxConcurrentActivityExecutionSize(1);
        workers.newWorker(info.queue(), oneAtATime.build()).registerActivitiesImplementations(activities);
        workers.newWorker(info.presenceQueue(), options(identity).build())
                .registerActivitiesImplementations(new Presence());
        List<String> parts = NodeRegistry.identities(info);
        for (int part = 0; part < parts.size(); part++) {
            workers.newWorker(NodeRegistry.queue(part), options(parts.get(part)).build())
                    .registerActivitiesImplementations(new Presence());
        }
        return workers;
    }

    private static WorkerOptions.Builder options(String identity) {
        return WorkerOptions.newBuilder()
                .setIdentity(identity)
                .setMaxConcurrentActivityTaskPollers(1)
                .setMaxConcurrentWorkflowTaskPollers(2)
                .setMaxHeartbeatThrottleInterval(SDK_THROTTLE)
                .setAllowActivityHeartbeatDuringShutdown(true);
    }

    public NodeInfo info() {
        return info;
    }

    private boolean isEnding() {
        return ending.getCount() == 0;
    }

    private void reporting(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            warn(Watchdog.describe(e));
        }
    }

    private void refused(String why) {
        refusal = Optional.of(why);
        warn(why);
    }

    /** Reports a warning, at most once a minute for each message. */
    private void warn(String message) {
        Instant now = Instant.now();
        warned.values().removeIf(time -> time.plus(WARNING_PERIOD).isBefore(now));
        if (!isEnding() && warned.putIfAbsent(message, now) == null) {
            reporter.note("warning: " + message);
        }
    }

    private void checkStore() {
        if (!factory.isShutdown()) {
            monitor.checkMounted(() -> {});
        } else if (factory.isTerminated() && monitor.checkWritable(() -> {}).isEmpty() && server.isReachable()) {
            resume();
        }
    }

    private synchronized void pause(String why) {
        if (!factory.isShutdown()) {
            reporter.note("warning: This node takes no work for now. " + why);
            factory.shutdown();
        }
    }

    private synchronized void resume() {
        if (!isEnding()) {
            WorkerFactory fresh = newFactory();
            fresh.start();
            factory = fresh;
            reporter.note("The store is back, and this node takes work again.");
        }
    }

    /** Stops taking work, but finishes the current chunk. */
    public synchronized void drain() {
        ending.countDown();
        if (!factory.isShutdown()) {
            factory.shutdown();
        }
    }

    private void onDeviceBroken(String why) {
        fault = Optional.of(why);
        drain();
    }

    /** Waits until the server lists this node. Returns false if it drains first, and throws if a poll is refused. */
    public boolean awaitAccepted() {
        FarmClient farm = new FarmClient(server);
        for (boolean listed = false; !isEnding(); ) {
            Interrupts.sleep(LISTING_PERIOD);
            if (refusal.isPresent()) {
                throw new MachineException("This node cannot serve. " + refusal.get());
            }
            if (listed) {
                return true;
            }
            listed = farm.nodes().stream().anyMatch(other -> other.node().equals(info));
        }
        return false;
    }

    /** Blocks until the node has drained, and throws {@link MachineException} if its device has broken. */
    public void await() {
        try {
            boolean reachable = true;
            while (!ending.await(WATCH_S, TimeUnit.SECONDS)) {
                if (server.isReachable() != reachable) {
                    reachable = !reachable;
                    reporter.note(reachable ? "The server is back." : "warning: The server does not answer. Retrying.");
                }
            }
        } catch (InterruptedException e) {
            throw Interrupts.stopped();
        }
        while (!factory.isTerminated()) {
            Cancellation.check();
            factory.awaitTermination(1, TimeUnit.SECONDS);
        }
        if (fault.isPresent()) {
            throw new MachineException(
                    "This node takes no more work. " + fault.get() + " Run 'spindrift doctor' on it.");
        }
    }

    /** Stops at once, and returns the current chunk to the server. */
    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        synchronized (this) {
            ending.countDown();
            factory.shutdownNow();
        }
        storeTimer.shutdownNow();
        sweepTimer.shutdownNow();
        factory.awaitTermination(1, TimeUnit.SECONDS);
        monitor.close();
        device.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
