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
import java.util.function.Supplier;
import spindrift.engine.error.BadInputException;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.Reporter;
import spindrift.farm.line.Faults;
import spindrift.farm.piece.Journal;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.Store;
import spindrift.farm.store.StoreJob;
import spindrift.farm.workflow.Admission;
import spindrift.farm.workflow.Beat;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.Labour;
import spindrift.farm.workflow.NodeCard;
import spindrift.farm.workflow.Pin;
import spindrift.farm.workflow.Ticket;

/** A node's side of a job's activities. */
final class Activities implements Admission, Labour {
    /** A node lets others be asked this many times, for a job whose earlier pieces it could not reuse. */
    private static final int DEFERRALS = 6;

    private static final int JOBS_KEPT = 4;

    /** A step may take this long, and then some for each million samples: a frame in software takes about 1 s for those. */
    private static final Duration LEAST_STALL = Duration.ofMinutes(10);

    private static final double STALL_S_PER_MEGASAMPLE = 20;

    private final NodeCard card;
    private final Store store;
    private final Slot slot;
    private final Optional<Duration> stall;
    private final Reporter reporter;
    private final Map<UUID, StoreJob> jobs = new LinkedHashMap<>(JOBS_KEPT, 1, true);

    Activities(NodeCard card, Store store, Slot slot, Optional<Duration> stall, Reporter reporter) {
        this.card = card;
        this.store = store;
        this.slot = slot;
        this.stall = stall;
        this.reporter = reporter;
    }

    @Override
    public Pin pin(Ticket ticket, UUID run) {
        JobFolder folder = store.job(ticket.job());
        boolean early = Activity.getExecutionContext().getInfo().getAttempt() <= DEFERRALS;
        if (!card.suits(ticket)
                || (early && orFail(() -> "the start", () -> folder.wasPinnedOtherwise(card.device())))) {
            throw ApplicationFailure.newFailure(card.name() + " does not suit the job.", JobWorkflow.UNSUITED);
        }
        return orFail(() -> "the start", () -> {
            Pin pin = new Pin(card, run, jobOf(ticket, run).chunks().size());
            folder.pin(card.device());
            return pin;
        });
    }

    @Override
    public int renderChunk(Ticket ticket, UUID run, int index) {
        StoreJob job = orFail(() -> "chunk " + index, () -> jobOf(ticket, run));
        Chunk chunk = job.chunks().get(index);
        reporter.note("Job " + ticket.job() + ": frames " + chunk + ".");
        return inSlot(
                job,
                "frame " + chunk.first(),
                (renderer, advance) -> job.render(
                        run,
                        index,
                        ticket.terms().force(),
                        renderer,
                        card.name(),
                        frame -> advance.accept("frame " + frame)));
    }

    @Override
    public void finishJob(Ticket ticket, UUID run) {
        String step = "the joining of its files";
        StoreJob job = orFail(() -> step, () -> jobOf(ticket, run));
        inSlot(job, step, (renderer, advance) -> {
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

    private <T> T inSlot(StoreJob job, String firstStep, Slot.Task<T> task) {
        ActivityExecutionContext context = Activity.getExecutionContext();
        Duration limit = stall.orElse(
                LEAST_STALL.plusSeconds(Math.round(STALL_S_PER_MEGASAMPLE * Journal.megasamples(job.settings()))));
        return orFail(
                slot::doing,
                () -> slot.run(firstStep, task, limit, step -> context.heartbeat(new Beat(card.name(), step))));
    }

    private <T> T orFail(Supplier<String> step, Supplier<T> work) {
        try {
            return work.get();
        } catch (ActivityCompletionException e) {
            reporter.note("Dropped " + step.get() + ": its job was cancelled, or its chunk went to another node.");
            throw e;
        } catch (RuntimeException e) {
            String cause = e instanceof CancellationException ? "It was stopped." : Faults.describe(e);
            String message = "The node " + card.name() + " failed at " + step.get() + ". " + cause;
            reporter.note(message);
            // A file that this node cannot use is the node's fault, not the job's.
            boolean badInput = e instanceof BadInputException
                    && (!(e.getCause() instanceof IOException) || e.getCause() instanceof JsonProcessingException);
            throw badInput
                    ? ApplicationFailure.newNonRetryableFailure(message, JobWorkflow.BAD_INPUT)
                    : ApplicationFailure.newFailure(message, JobWorkflow.MACHINE_FAULT);
        }
    }
}
