package spindrift.farm.node;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCompletionException;
import io.temporal.failure.ApplicationFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.farm.client.Farm;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.Reporter;
import spindrift.farm.job.StallLimit;
import spindrift.farm.line.FrameRenderer;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.Store;
import spindrift.farm.store.StoreCheck;
import spindrift.farm.store.StoreJob;
import spindrift.farm.workflow.Admission;
import spindrift.farm.workflow.Beat;
import spindrift.farm.workflow.FailedTries;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.Labour;
import spindrift.farm.workflow.NodeCard;
import spindrift.farm.workflow.Pin;
import spindrift.farm.workflow.Ticket;

/**
 * A node's implementation of the job activities. After a failure it tests the node, to tell its own faults from the
 * job's.
 */
final class Activities implements Admission, Labour {
    /** How many times a node declines a job whose stored artifacts it could not reuse, so that others may take it. */
    private static final int DEFERRALS = 6;

    private static final int JOBS_KEPT = 4;

    /** How long a node waits before declining an activity, so that it does not spin through the whole queue. */
    private static final Duration PASSING_PAUSE = Duration.ofSeconds(1);

    private static final Duration LONGEST_TRIAL = Duration.ofMinutes(3);

    /**
     * The parts of a node that can fail.
     *
     * @param stall overrides how long one step may take
     * @param deviceBroke receives the reason if the device becomes unusable
     */
    record Hardware(Slot slot, StoreMonitor store, Optional<Duration> stall, Consumer<String> deviceBroke) {}

    @FunctionalInterface
    private interface JobTask<T> {
        T run(StoreJob job, FrameRenderer renderer, Consumer<String> advance);
    }

    private final NodeCard card;
    private final Store store;
    private final Hardware hardware;
    private final Farm farm;
    private final Reporter reporter;
    private final HeartbeatThrottle throttle = new HeartbeatThrottle(System::nanoTime);
    private final Map<UUID, StoreJob> jobs = new LinkedHashMap<>(JOBS_KEPT, 1, true);
    private volatile boolean deviceBroken;

    Activities(NodeCard card, Store store, Hardware hardware, Farm farm, Reporter reporter) {
        this.card = card;
        this.store = store;
        this.hardware = hardware;
        this.farm = farm;
        this.reporter = reporter;
    }

    @Override
    public Pin pin(Ticket ticket, UUID run, FailedTries failed) {
        if (!card.suits(ticket)) {
            throw passOn("does not suit the job");
        }
        leaveToBetterNode(failed, other -> other.suits(ticket));
        boolean early = Activity.getExecutionContext().getInfo().getAttempt() <= DEFERRALS;
        JobFolder folder = store.job(ticket.job());
        try {
            require(hardware.store.checkMounted(() -> {}));
            if (!early || !folder.wasPinnedOtherwise(card.device())) {
                Pin pin = new Pin(card, run, jobOf(ticket, run).chunks().size());
                folder.pin(card.device());
                return pin;
            }
        } catch (RuntimeException e) {
            throw storeOrInputFault("the start", e, () -> {})
                    .orElseGet(() -> failure("the start", Waits.describe(e), JobWorkflow.MACHINE_FAULT));
        }
        throw passOn("cannot reuse the job's pieces");
    }

    @Override
    public int renderChunk(Ticket ticket, UUID run, int index, FailedTries failed) {
        return inSlot(ticket, run, failed, "the start of a chunk", (job, renderer, advance) -> {
            Chunk chunk = job.chunks().get(index);
            reporter.note("Job " + ticket.job() + ": frames " + chunk + ".");
            advance.accept("frame " + chunk.first());
            return job.render(
                    run,
                    index,
                    ticket.terms().force(),
                    renderer,
                    card.name(),
                    frame -> advance.accept("frame " + frame));
        });
    }

    @Override
    public void finishJob(Ticket ticket, UUID run, FailedTries failed) {
        String step = "the joining of its files";
        inSlot(ticket, run, failed, step, (job, renderer, advance) -> {
            job.finish(run, card.device(), () -> advance.accept(step));
            return true;
        });
        reporter.note("Job " + ticket.job() + " is finished.");
    }

    private synchronized StoreJob jobOf(Ticket ticket, UUID run) {
        StoreJob job = jobs.computeIfAbsent(
                run,
                unknown -> new StoreJob(store.job(ticket.job()), ticket.terms().chunkFrames()));
        if (jobs.size() > JOBS_KEPT) {
            jobs.remove(jobs.keySet().iterator().next());
        }
        return job;
    }

    /** Declines the activity if another suitable node has failed it less often, however busy that node is. */
    private void leaveToBetterNode(FailedTries failed, Predicate<NodeCard> fits) {
        long own = failed.countOn(card.name());
        if (own > 0 && hasPeer(fits.and(other -> failed.countOn(other.name()) < own))) {
            Interrupts.sleep(PASSING_PAUSE);
            throw passOn("has failed this before");
        }
    }

    private boolean hasPeer(Predicate<NodeCard> wanted) {
        try {
            return farm.nodes().stream().anyMatch(seen -> seen.isOfThisRelease() && wanted.test(seen.node()));
        } catch (MachineException | BadInputException unlisted) {
            return false;
        }
    }

    private <T> T inSlot(Ticket ticket, UUID run, FailedTries failed, String firstStep, JobTask<T> task) {
        leaveToBetterNode(failed, card::isKindOf);
        ActivityExecutionContext context = Activity.getExecutionContext();
        AtomicBoolean begun = new AtomicBoolean();
        Runnable heartbeat = () -> {
            if (throttle.takeTurn(context.getInfo().getHeartbeatTimeout())) {
                context.heartbeat(new Beat(card.name(), begun.get() ? hardware.slot.doing() : firstStep));
            }
        };
        // If a retry times out, the workflow must know which node had it.
        if (context.getInfo().getAttempt() > 1 || !failed.failures().isEmpty()) {
            throttle.hurry();
        }
        try {
            heartbeat.run();
            // A second device fault ends the job, so rule out a device that was broken beforehand.
            if (failed.countOf(FailedTries.Kind.DEVICE) > 0 && !deviceWorks(heartbeat)) {
                throw failure(firstStep, "Its device is broken.", JobWorkflow.NODE_FAULT);
            }
            try {
                require(hardware.store.checkMounted(heartbeat));
                begun.set(true);
                return runTask(ticket, run, firstStep, task, heartbeat);
            } catch (ActivityCompletionException e) {
                throw e;
            } catch (RuntimeException e) {
                throw diagnose(begun.get() ? hardware.slot.doing() : firstStep, e, heartbeat);
            }
        } catch (ActivityCompletionException e) {
            reporter.note(
                    "Dropped " + hardware.slot.doing() + ": its job was cancelled, or its chunk went to another node.");
            throw e;
        }
    }

    private <T> T runTask(Ticket ticket, UUID run, String firstStep, JobTask<T> task, Runnable heartbeat) {
        AtomicReference<Duration> usualStall = new AtomicReference<>(StallLimit.LEAST);
        AtomicBoolean marked = new AtomicBoolean(true);
        T result = hardware.slot.run(
                firstStep,
                (renderer, advance) -> {
                    StoreJob job = jobOf(ticket, run);
                    usualStall.set(StallLimit.of(job.settings()));
                    return task.run(job, renderer, advance.andThen(step -> noticeCancel(ticket, marked)));
                },
                () -> hardware.stall.orElseGet(usualStall::get),
                () -> {
                    require(hardware.store.fault());
                    heartbeat.run();
                });
        // If the store was unmounted meanwhile, the artifacts went to the folder beneath the mount point.
        require(hardware.store.checkMounted(heartbeat));
        return result;
    }

    /**
     * Makes a heartbeat due if the job's marker has left the store, so that the server confirms a cancellation early.
     */
    private void noticeCancel(Ticket ticket, AtomicBoolean marked) {
        if (marked.get() && !new StoreCheck(store).isMarkedRunning(ticket.job())) {
            marked.set(false);
            throttle.hurry();
        }
    }

    private static void require(Optional<String> storeFault) {
        if (storeFault.isPresent()) {
            throw new MachineException(storeFault.get());
        }
    }

    private ApplicationFailure diagnose(String step, RuntimeException fault, Runnable heartbeat) {
        return storeOrInputFault(step, fault, heartbeat).orElseGet(() -> {
            boolean mild = deviceWorks(heartbeat) && !(fault instanceof Waits.StalledException);
            return failure(step, Waits.describe(fault), mild ? JobWorkflow.MACHINE_FAULT : JobWorkflow.DEVICE_FAULT);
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
        return hardware.store
                .fault()
                .or(() -> hardware.store.checkWritable(heartbeat))
                .map(why -> failure(step, why, JobWorkflow.NODE_FAULT))
                .or(() -> badInput
                        ? Optional.of(failure(step, Waits.describe(fault), JobWorkflow.BAD_INPUT))
                        : Optional.empty());
    }

    private boolean deviceWorks(Runnable heartbeat) {
        Optional<String> fault = hardware.slot.checkDevice(hardware.stall.orElse(LONGEST_TRIAL), heartbeat);
        fault.ifPresent(hardware.deviceBroke);
        deviceBroken = fault.isPresent();
        return fault.isEmpty();
    }

    private ApplicationFailure failure(String step, String cause, String type) {
        String message = "The node " + card.name() + " failed at " + step + ". " + cause;
        reporter.note(message);
        if (hardware.store.fault().isPresent() || deviceBroken) {
            // Polling stops a moment after the request. A poll that began meanwhile could take a chunk and lose it.
            Interrupts.sleep(PASSING_PAUSE);
        }
        return type.equals(JobWorkflow.BAD_INPUT)
                ? ApplicationFailure.newNonRetryableFailure(message, type)
                : ApplicationFailure.newFailure(message, type, card.name());
    }

    private ApplicationFailure passOn(String why) {
        return ApplicationFailure.newFailure(card.name() + " " + why + ".", JobWorkflow.UNSUITED);
    }
}
