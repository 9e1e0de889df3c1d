package spindrift.farm.node;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.common.cache.Cache;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCompletionException;
import io.temporal.failure.ApplicationFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import spindrift.core.cache.Caches;
import spindrift.core.device.Device;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.farm.client.FarmClient;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.Reporter;
import spindrift.farm.job.StallTimeout;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.Store;
import spindrift.farm.store.StoreJobRunner;
import spindrift.farm.workflow.FailedAttempts;
import spindrift.farm.workflow.Heartbeat;
import spindrift.farm.workflow.JobPin;
import spindrift.farm.workflow.JobRequest;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeInfo;
import spindrift.farm.workflow.PinActivity;
import spindrift.farm.workflow.RenderActivities;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.FrameSources;

/** A node's job activities. After a failure they test the node, to tell its own faults from the job's. */
final class NodeActivities implements PinActivity, RenderActivities {
    /** How many times a node declines a job whose stored artifacts it could not reuse, so that others may take it. */
    private static final int DEFERRALS = 6;

    private static final int JOBS_KEPT = 4;

    /** How long a node waits before declining an activity, so that it does not spin through the whole queue. */
    private static final Duration DECLINE_PAUSE = Duration.ofSeconds(1);

    private static final Duration SELF_TEST_TIMEOUT = Duration.ofMinutes(3);

    /** The parts of a node that can fail. {@code deviceBroke} is told why, if the device becomes unusable. */
    record NodeResources(
            FarmNode.Setup setup, DeviceExecutor device, StoreMonitor store, Consumer<String> deviceBroke) {}

    @FunctionalInterface
    private interface JobTask<T> {
        T run(StoreJobRunner job, Function<FrameSourceType, FrameRenderer> renderers, Consumer<String> advance);
    }

    private final NodeInfo node;
    private final Store store;
    private final NodeResources hardware;
    private final FarmClient farm;
    private final Reporter reporter;
    private final HeartbeatThrottle throttle = new HeartbeatThrottle(System::nanoTime);
    private final Cache<UUID, StoreJobRunner> jobs = Caches.lru(JOBS_KEPT).build();
    private volatile boolean deviceBroken;

    NodeActivities(NodeInfo node, Store store, NodeResources hardware, FarmClient farm, Reporter reporter) {
        this.node = node;
        this.store = store;
        this.hardware = hardware;
        this.farm = farm;
        this.reporter = reporter;
    }

    @Override
    public JobPin pin(JobRequest request, UUID run, FailedAttempts failed) {
        if (!node.canRun(request)) {
            throw decline("lacks the job's store or device");
        }
        leaveToBetterNode(failed, other -> other.canRun(request));
        boolean early = Activity.getExecutionContext().getInfo().getAttempt() <= DEFERRALS;
        JobFolder folder = store.job(request.job());
        try {
            require(hardware.store.checkMounted(() -> {}));
            if ((!early || !folder.wasPinnedOtherwise(node.device(), node.build()))
                    && sourceFor(jobOf(request, run)).isPresent()) {
                folder.pin(node.device(), node.build());
                return new JobPin(node, run, jobOf(request, run).chunks().size());
            }
        } catch (RuntimeException e) {
            throw storeOrInputFault("the start", e, () -> {})
                    .orElseGet(() -> failure("the start", Watchdog.describe(e), JobWorkflow.MACHINE_FAULT));
        }
        throw decline("lacks the job's frame source, or cannot reuse its artifacts");
    }

    /** Returns the type that renders a job, if this node has all its parts. A game's type depends on its film. */
    private Optional<FrameSourceType> sourceFor(StoreJobRunner job) {
        List<FrameSourceType> needed = job.job().source().type().parts();
        List<FrameSourceType> found = needed.stream()
                .flatMap(part -> hardware.setup.sources().stream()
                        .filter(own -> own.sceneType() == part.sceneType())
                        .limit(1)
                        .map(own -> own.runsUserCode() ? part : own))
                .toList();
        return found.size() == needed.size() ? Optional.of(FrameSources.combine(found)) : Optional.empty();
    }

    @Override
    public int renderChunk(JobRequest request, UUID run, int index, FailedAttempts failed) {
        return onDevice(request, run, failed, "the start of a chunk", (job, renderers, advance) -> {
            FrameChunk chunk = job.chunks().get(index);
            reporter.note("Job " + request.job() + ": frames " + chunk + ".");
            advance.accept("frame " + chunk.first());
            FrameRenderer renderer = renderers.apply(sourceFor(job).orElseThrow());
            boolean force = request.scheduling().force();
            return job.render(
                    run,
                    index,
                    force,
                    renderer,
                    node.name(),
                    frame -> advance.accept("frame " + frame),
                    reporter::note);
        });
    }

    @Override
    public void finishJob(JobRequest request, UUID run, FailedAttempts failed) {
        String step = "the joining of its files";
        onDevice(request, run, failed, step, (job, renderers, advance) -> {
            Device device = renderers.apply(sourceFor(job).orElseThrow()).device();
            job.finish(run, device.kind(), () -> advance.accept(step));
            return true;
        });
        reporter.note("Job " + request.job() + " is finished.");
    }

    private synchronized StoreJobRunner jobOf(JobRequest request, UUID run) {
        int chunkFrames = request.scheduling().chunkFrames();
        return jobs.asMap().computeIfAbsent(run, unknown -> StoreJobRunner.open(store.job(request.job()), chunkFrames));
    }

    /** Declines the activity if another suitable node has failed it less often, however busy that node is. */
    private void leaveToBetterNode(FailedAttempts failed, Predicate<NodeInfo> fits) {
        long own = failed.countOn(node.name());
        if (own > 0 && hasPeer(fits.and(other -> failed.countOn(other.name()) < own))) {
            Interrupts.sleep(DECLINE_PAUSE);
            throw decline("has failed this before");
        }
    }

    private boolean hasPeer(Predicate<NodeInfo> wanted) {
        try {
            return farm.nodes().stream().anyMatch(listed -> listed.isOfThisRelease() && wanted.test(listed.node()));
        } catch (MachineException | BadInputException unlisted) {
            return false;
        }
    }

    private <T> T onDevice(JobRequest request, UUID run, FailedAttempts failed, String firstStep, JobTask<T> task) {
        leaveToBetterNode(failed, node::isSameKind);
        ActivityExecutionContext context = Activity.getExecutionContext();
        AtomicBoolean begun = new AtomicBoolean();
        Runnable heartbeat = () -> {
            if (throttle.tryAcquire(context.getInfo().getHeartbeatTimeout())) {
                context.heartbeat(new Heartbeat(node.name(), begun.get() ? hardware.device.currentStep() : firstStep));
            }
        };
        // If a retry times out, the workflow must know which node had it.
        if (context.getInfo().getAttempt() > 1 || !failed.failures().isEmpty()) {
            throttle.makeDue();
        }
        try {
            heartbeat.run();
            // A second device fault ends the job, so rule out a device that was broken beforehand.
            if (failed.countOf(FailedAttempts.FailureKind.DEVICE) > 0 && !deviceWorks(heartbeat)) {
                throw failure(firstStep, "Its device is broken.", JobWorkflow.NODE_FAULT);
            }
            try {
                require(hardware.store.checkMounted(heartbeat));
                begun.set(true);
                return runTask(request, run, firstStep, task, heartbeat);
            } catch (ActivityCompletionException e) {
                throw e;
            } catch (RuntimeException e) {
                throw diagnose(begun.get() ? hardware.device.currentStep() : firstStep, e, heartbeat);
            }
        } catch (ActivityCompletionException e) {
            reporter.note("Dropped " + hardware.device.currentStep()
                    + ": its job was cancelled, or its chunk went to another node.");
            throw e;
        }
    }

    private <T> T runTask(JobRequest request, UUID run, String firstStep, JobTask<T> task, Runnable heartbeat) {
        AtomicReference<Duration> defaultStall = new AtomicReference<>(StallTimeout.MINIMUM);
        AtomicBoolean marked = new AtomicBoolean(true);
        T result = hardware.device.run(
                firstStep,
                (renderers, advance) -> {
                    StoreJobRunner job = jobOf(request, run);
                    defaultStall.set(StallTimeout.of(job.job().settings()));
                    return task.run(job, renderers, advance.andThen(step -> noticeCancel(request, marked)));
                },
                () -> hardware.setup.stall().orElseGet(defaultStall::get),
                () -> {
                    require(hardware.store.fault());
                    heartbeat.run();
                });
        // If the store was unmounted meanwhile, the artifacts went to the folder beneath the mount point.
        require(hardware.store.checkMounted(heartbeat));
        return result;
    }

    /** Makes a heartbeat due if the job's marker is gone, so that the server confirms a cancellation early. */
    private void noticeCancel(JobRequest request, AtomicBoolean marked) {
        if (marked.get() && !store.job(request.job()).isMarkedRunning()) {
            marked.set(false);
            throttle.makeDue();
        }
    }

    private static void require(Optional<String> storeFault) {
        if (storeFault.isPresent()) {
            throw new MachineException(storeFault.get());
        }
    }

    private ApplicationFailure diagnose(String step, RuntimeException fault, Runnable heartbeat) {
        return storeOrInputFault(step, fault, heartbeat).orElseGet(() -> {
            boolean healthy = deviceWorks(heartbeat) && !(fault instanceof Watchdog.StalledException);
            return failure(
                    step, Watchdog.describe(fault), healthy ? JobWorkflow.MACHINE_FAULT : JobWorkflow.DEVICE_FAULT);
        });
    }

    /** Returns the failure to report if the node was stopped, its store is broken, or the job's data is bad. */
    private Optional<ApplicationFailure> storeOrInputFault(String step, RuntimeException fault, Runnable heartbeat) {
        if (fault instanceof CancellationException) {
            return Optional.of(failure(step, "It was stopped.", JobWorkflow.NODE_FAULT));
        }
        // A file that this node cannot access is not a fault in the job's data.
        boolean badInput = fault instanceof BadInputException
                && (!(fault.getCause() instanceof IOException) || fault.getCause() instanceof JsonProcessingException);
        Optional<String> storeFault = hardware.store.fault().or(() -> hardware.store.checkWritable(heartbeat));
        if (storeFault.isPresent()) {
            return Optional.of(failure(step, storeFault.get(), JobWorkflow.NODE_FAULT));
        }
        return badInput
                ? Optional.of(failure(step, Watchdog.describe(fault), JobWorkflow.BAD_INPUT))
                : Optional.empty();
    }

    private boolean deviceWorks(Runnable heartbeat) {
        Optional<String> fault =
                hardware.device.checkDevice(hardware.setup.stall().orElse(SELF_TEST_TIMEOUT), heartbeat);
        fault.ifPresent(hardware.deviceBroke);
        deviceBroken = fault.isPresent();
        return fault.isEmpty();
    }

    private ApplicationFailure failure(String step, String cause, String type) {
        String message = "The node " + node.name() + " failed at " + step + ". " + cause;
        reporter.note(message);
        if (hardware.store.fault().isPresent() || deviceBroken) {
            // Polling stops a moment after the request. A poll that began meanwhile could take a chunk and lose it.
            Interrupts.sleep(DECLINE_PAUSE);
        }
        return type.equals(JobWorkflow.BAD_INPUT)
                ? ApplicationFailure.newNonRetryableFailure(message, type)
                : ApplicationFailure.newFailure(message, type, node.name());
    }

    private ApplicationFailure decline(String why) {
        return ApplicationFailure.newFailure(node.name() + " " + why + ".", JobWorkflow.DECLINED);
    }
}
