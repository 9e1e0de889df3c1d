package spindrift.farm.local;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.task.DaemonThreads;
import spindrift.core.task.TaskListener;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.farm.local.WorkerProtocol.Reply;
import spindrift.farm.local.WorkerProtocol.ReplyKind;
import spindrift.farm.render.FaultMessages;
import spindrift.farm.render.RenderLoop;
import spindrift.farm.render.RenderedFrame;
import spindrift.film.source.FrameRenderer;

/** The main loop of a local worker process. It runs the tasks that it is sent, until its input closes. */
public final class LocalWorker {
    private static final Duration ALIVE_PERIOD = Duration.ofSeconds(2);

    private final PrintWriter replies;
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    private LocalWorker(PrintWriter replies) {
        this.replies = replies;
    }

    /** Serves one job, and returns only after a failure. {@code end} is run on another thread when the input closes. */
    public static void serve(InputStream input, PrintWriter replies, Runnable end) {
        LocalWorker worker = new LocalWorker(replies);
        DaemonThreads.start("tasks", () -> {
            new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8))
                    .lines()
                    .forEach(worker.lines::add);
            end.run();
        });
        DaemonThreads.start("alive", () -> {
            while (true) {
                worker.send(ReplyKind.ALIVE, "");
                Interrupts.sleep(ALIVE_PERIOD);
            }
        });
        try {
            worker.work();
        } catch (BadInputException e) {
            worker.send(ReplyKind.BAD_INPUT, FaultMessages.describe(e));
        } catch (RuntimeException | OutOfMemoryError e) {
            worker.send(ReplyKind.FAULT, FaultMessages.describe(e));
        }
    }

    private void work() {
        WorkerProtocol.WorkerSetup setup = next(WorkerProtocol.WorkerSetup.class);
        RenderJob job = setup.job().toJob(List.of());
        TaskListener progress = TaskListener.withWarnings(
                description -> {
                    send(ReplyKind.NOTE, description + ".");
                    return share -> send(ReplyKind.PROGRESS, "");
                },
                warning -> send(ReplyKind.NOTE, "warning: " + warning));
        DeviceChoice device = new DeviceChoice.Numbered(setup.device().index());
        try (FrameRenderer renderer = job.source().type().openRenderer(device, setup.cacheFolder(), progress)) {
            if (!renderer.device().kind().equals(setup.device().kind())) {
                throw new MachineException("Device " + setup.device().index() + " has changed to "
                        + renderer.device().kind() + ".");
            }
            RenderLoop loop = new RenderLoop(
                    job, renderer, frame -> send(Reply.of(ReplyKind.REACHED, frame, "")), this::rendered);
            while (true) {
                WorkerProtocol.Batch batch = next(WorkerProtocol.Batch.class);
                loop.run(
                        loop.afterSeamCheck(batch.tasks(), batch.seams(), note -> send(ReplyKind.NOTE, note)),
                        List.of());
                send(ReplyKind.DONE, "");
            }
        }
    }

    private <T extends Record> T next(Class<T> type) {
        try {
            return JobJson.parse(lines.take(), type).orElseThrow();
        } catch (InterruptedException e) {
            throw Interrupts.stopped();
        }
    }

    private void rendered(RenderedFrame frame) {
        send(new Reply(ReplyKind.RENDERED, frame.finished().frame(), Optional.of(frame), ""));
    }

    private void send(ReplyKind kind, String message) {
        send(Reply.of(kind, 0, message));
    }

    private void send(Reply reply) {
        replies.println(JobJson.text(reply));
        replies.flush();
    }
}
