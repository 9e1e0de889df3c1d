package spindrift.farm.local;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.encoder.file.PartialFile;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.farm.job.Chunk;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.SavedJob;
import spindrift.farm.line.Rendered;
import spindrift.farm.piece.Order;
import spindrift.farm.piece.Plan;
import spindrift.farm.piece.Survey;

/** The worker processes of one job, and the queues of chunks that they share. */
final class Shift {
    private static final int TRIES = 3;

    private final WorkerCrew crew;
    private final Survey survey;
    private final Consumer<Rendered> listener;
    private final SavedJob saved;

    /** A queue of consecutive chunks for each worker, since a renderer reuses state from one frame to the next. */
    private final List<Deque<Plan>> stretches = new ArrayList<>();

    private final List<WorkerProcess> started = new ArrayList<>();
    private final Deque<Plan> returned = new ArrayDeque<>();
    private final Set<Chunk> handedOn = new HashSet<>();
    private int chunksLeft;
    private int workersLeft;
    private boolean over;

    Shift(WorkerCrew crew, Survey survey, List<Plan> plans, Consumer<Rendered> listener) {
        this.crew = crew;
        this.survey = survey;
        this.listener = listener;
        saved = SavedJob.of(survey.job());
        int workers = Math.min(crew.devices().size(), plans.size());
        chunksLeft = plans.size();
        workersLeft = workers;
        for (long worker = 0; worker < workers; worker++) {
            int from = (int) (worker * plans.size() / workers);
            stretches.add(new ArrayDeque<>(plans.subList(from, (int) ((worker + 1) * plans.size() / workers))));
        }
    }

    void run() {
        ExecutorService threads = Executors.newCachedThreadPool();
        CompletionService<Boolean> ends = new ExecutorCompletionService<>(threads);
        try {
            List<Future<Boolean>> shifts = IntStream.range(0, stretches.size())
                    .mapToObj(worker -> ends.submit(() -> attend(worker), true))
                    .toList();
            for (int left = shifts.size(); left > 0; left--) {
                ends.take().get();
            }
        } catch (InterruptedException e) {
            throw Interrupts.stopped();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
        } finally {
            end().parallelStream().forEach(WorkerProcess::close);
            threads.shutdownNow();
        }
    }

    private synchronized List<WorkerProcess> end() {
        over = true;
        notifyAll();
        return List.copyOf(started);
    }

    private void attend(int worker) {
        WorkerProcess process = start(worker);
        for (Optional<Plan> next = take(worker); next.isPresent(); next = take(worker)) {
            Plan plan = next.get();
            Optional<String> fault = fill(process, plan);
            for (int tries = 1; fault.isPresent(); tries++) {
                process.close();
                sweepAfter(plan);
                if (tries == TRIES) {
                    retire(worker, remainderOf(plan), fault.get());
                    return;
                }
                // Ctrl-C reaches the workers too, and may reach them first.
                Interrupts.sleep(Duration.ofMillis(300));
                process = start(worker);
                crew.reporter()
                        .note("warning: Worker " + (worker + 1) + " failed " + fault.get()
                                + " Another takes its place.");
                fault = fill(process, remainderOf(plan));
            }
            finishChunk();
        }
        process.close();
    }

    private Plan remainderOf(Plan plan) {
        return survey.force() ? plan : survey.plan(plan.chunk());
    }

    /** Retires a worker whose device may be broken, and requeues its chunk. A chunk that retires two fails the job. */
    private synchronized void retire(int worker, Plan plan, String fault) {
        String message = "Worker " + (worker + 1) + " failed " + TRIES + " times, last " + fault;
        workersLeft--;
        if (workersLeft == 0 || !handedOn.add(plan.chunk())) {
            throw new MachineException(message);
        }
        crew.reporter().note("warning: " + message + " The others go on without it.");
        returned.add(plan);
        notifyAll();
    }

    private synchronized void finishChunk() {
        chunksLeft--;
        notifyAll();
    }

    private WorkerProcess start(int worker) {
        WorkerProcess process = launch();
        process.send(new WorkerTalk.Setup(saved, crew.devices().get(worker), crew.cacheFolder()));
        return process;
    }

    private synchronized WorkerProcess launch() {
        if (over) {
            throw new CancellationException();
        }
        WorkerProcess process = new WorkerProcess(crew.command(), survey.job().settings());
        started.add(process);
        return process;
    }

    /**
     * Returns a worker's next chunk: a requeued one, its own next, or the last of the longest queue. It waits while any
     * chunk might still be requeued.
     */
    private synchronized Optional<Plan> take(int worker) {
        while (chunksLeft > 0 && !over) {
            Optional<Plan> next = Optional.ofNullable(returned.poll())
                    .or(() -> Optional.ofNullable(stretches.get(worker).pollFirst()))
                    .or(() -> stretches.stream()
                            .max(Comparator.comparingInt(Deque::size))
                            .map(Deque::pollLast));
            if (next.isPresent()) {
                return next;
            }
            try {
                wait();
            } catch (InterruptedException e) {
                throw Interrupts.stopped();
            }
        }
        return Optional.empty();
    }

    /** Runs a chunk on a worker, and returns where and how it failed, if it did. */
    private Optional<String> fill(WorkerProcess process, Plan plan) {
        process.send(new WorkerTalk.Task(plan.writing()));
        long frame = plan.chunk().first();
        while (true) {
            WorkerTalk.Reply reply = process.next();
            switch (reply.kind()) {
                case ALIVE, COOKING -> {}
                case REACHED -> frame = reply.frame();
                case RENDERED -> reply.rendered().ifPresent(this::tell);
                case NOTE -> crew.reporter().note(reply.message());
                case BAD_INPUT -> throw new BadInputException(reply.message());
                case FAULT -> {
                    return Optional.of("at frame " + frame + ". " + reply.message());
                }
                case DONE -> {
                    return Optional.empty();
                }
            }
        }
    }

    private synchronized void tell(Rendered frame) {
        if (!over) {
            listener.accept(frame);
        }
    }

    private static void sweepAfter(Plan plan) {
        Stream.concat(
                        plan.steps().flatMap(step -> step.targets().stream()).map(Order.Picture::file),
                        plan.orders().stream()
                                .flatMap(order -> order.segments().stream())
                                .map(Order.Segment::file))
                .map(piece -> piece.resolveSibling("."))
                .distinct()
                .forEach(PartialFile::sweep);
    }
}
