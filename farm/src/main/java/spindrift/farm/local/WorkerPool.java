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
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.file.PartialFile;
import spindrift.farm.artifact.ChunkPlan;
import spindrift.farm.artifact.RenderTask;
import spindrift.farm.artifact.WorkPlanner;
import spindrift.farm.job.FrameChunk;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.SavedJob;
import spindrift.farm.local.WorkerProtocol.Reply;
import spindrift.farm.render.RenderedFrame;

/** The worker processes of one job, and the queues of chunks that they share. */
final class WorkerPool {
    private static final int TRIES = 3;

    private final WorkerTaskRunner runner;
    private final WorkPlanner planner;
    private final Consumer<RenderedFrame> listener;
    private final SavedJob saved;

    /** A queue of consecutive chunks for each worker, since a renderer reuses state from one frame to the next. */
    private final List<Deque<ChunkPlan>> queues = new ArrayList<>();

    private final List<WorkerProcess> started = new ArrayList<>();
    private final Deque<ChunkPlan> requeued = new ArrayDeque<>();
    private final Set<FrameChunk> reassigned = new HashSet<>();
    private int chunksLeft;
    private int workersLeft;
    private boolean stopped;

    WorkerPool(WorkerTaskRunner runner, WorkPlanner planner, List<ChunkPlan> plans, Consumer<RenderedFrame> listener) {
        this.runner = runner;
        this.planner = planner;
        this.listener = listener;
        saved = SavedJob.of(planner.job());
        int workers = Math.min(runner.devices().size(), plans.size());
        chunksLeft = plans.size();
        workersLeft = workers;
        for (long worker = 0; worker < workers; worker++) {
            int from = (int) (worker * plans.size() / workers);
            queues.add(new ArrayDeque<>(plans.subList(from, (int) ((worker + 1) * plans.size() / workers))));
        }
    }

    void run() {
        ExecutorService threads = Executors.newCachedThreadPool();
        CompletionService<Boolean> ends = new ExecutorCompletionService<>(threads);
        try {
            List<Future<Boolean>> supervisors = IntStream.range(0, queues.size())
                    .mapToObj(worker -> ends.submit(() -> supervise(worker), true))
                    .toList();
            for (int left = supervisors.size(); left > 0; left--) {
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
        stopped = true;
        notifyAll();
        return List.copyOf(started);
    }

    private void supervise(int worker) {
        WorkerProcess process = start(worker);
        for (Optional<ChunkPlan> next = take(worker); next.isPresent(); next = take(worker)) {
            ChunkPlan plan = next.get();
            Optional<String> fault = runChunk(process, plan);
            for (int tries = 1; fault.isPresent(); tries++) {
                process.close();
                deletePartialFiles(plan);
                if (tries == TRIES) {
                    retire(worker, remainderOf(plan), fault.get());
                    return;
                }
                // Ctrl-C reaches the workers too, and may reach them first.
                Interrupts.sleep(Duration.ofMillis(300));
                process = start(worker);
                runner.reporter()
                        .note("warning: Worker " + (worker + 1) + " failed " + fault.get()
                                + " Another takes its place.");
                fault = runChunk(process, remainderOf(plan));
            }
            finishChunk();
        }
        process.close();
    }

    private ChunkPlan remainderOf(ChunkPlan plan) {
        return planner.force() ? plan : planner.plan(plan.chunk());
    }

    /** Retires a worker whose device may be broken, and requeues its chunk. A chunk that retires two fails the job. */
    private synchronized void retire(int worker, ChunkPlan plan, String fault) {
        String message = "Worker " + (worker + 1) + " failed " + TRIES + " times, last " + fault;
        workersLeft--;
        if (workersLeft == 0 || !reassigned.add(plan.chunk())) {
            throw new MachineException(message);
        }
        runner.reporter().note("warning: " + message + " The others go on without it.");
        requeued.add(plan);
        notifyAll();
    }

    private synchronized void finishChunk() {
        chunksLeft--;
        notifyAll();
    }

    private WorkerProcess start(int worker) {
        WorkerProcess process = launch();
        process.send(new WorkerProtocol.WorkerSetup(saved, runner.devices().get(worker), runner.cacheFolder()));
        return process;
    }

    private synchronized WorkerProcess launch() {
        if (stopped) {
            throw new CancellationException();
        }
        WorkerProcess process =
                new WorkerProcess(runner.command(), planner.job().settings());
        started.add(process);
        return process;
    }

    /** Takes a requeued chunk, the worker's next, or the longest queue's last. Waits while any might be requeued. */
    private synchronized Optional<ChunkPlan> take(int worker) {
        while (chunksLeft > 0 && !stopped) {
            Optional<ChunkPlan> next = Optional.ofNullable(requeued.poll())
                    .or(() -> Optional.ofNullable(queues.get(worker).pollFirst()))
                    .or(() -> queues.stream()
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
    private Optional<String> runChunk(WorkerProcess process, ChunkPlan plan) {
        process.send(new WorkerProtocol.Batch(plan.writingTasks(), plan.seams()));
        long frame = plan.chunk().first();
        while (true) {
            Reply reply = process.next();
            switch (reply.kind()) {
                case ALIVE, PROGRESS -> {}
                case REACHED -> frame = reply.frame();
                case RENDERED -> reply.rendered().ifPresent(this::report);
                case NOTE -> runner.reporter().note(reply.message());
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

    private synchronized void report(RenderedFrame frame) {
        if (!stopped) {
            listener.accept(frame);
        }
    }

    private static void deletePartialFiles(ChunkPlan plan) {
        plan.tasks().stream()
                .flatMap(RenderTask::files)
                .map(artifact -> artifact.resolveSibling("."))
                .distinct()
                .forEach(PartialFile::deleteOrphans);
    }
}
