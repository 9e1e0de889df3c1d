package spindrift.farm.local;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.task.TaskListener;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.farm.render.FaultMessages;
import spindrift.farm.render.RenderLoop;
import spindrift.farm.render.RenderedFrame;
import spindrift.film.source.FrameRenderer;

/** The main loop of a local worker process. It runs the tasks that it is sent, until its input closes. */
public final class LocalWorker implements RenderLoop.Listener {
    private static final int ALIVE_PERIOD_MS = 2000;

    private final PrintWriter replies;
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    private LocalWorker(PrintWriter replies) {
        this.replies = replies;
    }

    private final class AliveSignal extends TimerTask {
        @Override
        public void run() {
            send(WorkerProtocol.Reply.of(WorkerProtocol.Kind.ALIVE, 0, ""));
        }
    }

    /** Opens a renderer on a device. */
    @FunctionalInterface
    public interface Opener {
        FrameRenderer open(DeviceChoice choice, Path cacheFolder, TaskListener watcher);
    }

    /** Serves one job, and returns only after a failure. {@code end} is run on another thread when the input closes. */
    public static void serve(InputStream input, PrintWriter replies, Opener opener, Runnable end) {
        LocalWorker worker = new LocalWorker(replies);
        Thread reader = new Thread(
                () -> {
                    new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8))
                            .lines()
                            .forEach(worker.lines::add);
                    end.run();
                },
                "tasks");
        reader.setDaemon(true);
        reader.start();
        new Timer("alive", true).schedule(worker.new AliveSignal(), 0, ALIVE_PERIOD_MS);
        try {
            worker.work(opener);
        } catch (BadInputException e) {
            worker.send(WorkerProtocol.Reply.of(WorkerProtocol.Kind.BAD_INPUT, 0, FaultMessages.describe(e)));
        } catch (RuntimeException | OutOfMemoryError e) {
            worker.send(WorkerProtocol.Reply.of(WorkerProtocol.Kind.FAULT, 0, FaultMessages.describe(e)));
        }
    }

    private void work(Opener opener) {
        WorkerProtocol.Setup setup = next(WorkerProtocol.Setup.class);
        RenderJob job = setup.job().toJob(List.of());
        TaskListener watcher = description -> {
            send(WorkerProtocol.Reply.of(WorkerProtocol.Kind.NOTE, 0, description + "."));
            return share -> send(WorkerProtocol.Reply.of(WorkerProtocol.Kind.COOKING, 0, ""));
        };
        try (FrameRenderer renderer =
                opener.open(new DeviceChoice.Numbered(setup.device().index()), setup.cacheFolder(), watcher)) {
            if (!renderer.device().kind().equals(setup.device().kind())) {
                throw new MachineException("Device " + setup.device().index() + " has changed to "
                        + renderer.device().kind() + ".");
            }
            while (true) {
                new RenderLoop(job, renderer, this)
                        .run(next(WorkerProtocol.Batch.class).tasks(), List.of());
                send(WorkerProtocol.Reply.of(WorkerProtocol.Kind.DONE, 0, ""));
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

    @Override
    public void reached(long frame) {
        send(WorkerProtocol.Reply.of(WorkerProtocol.Kind.REACHED, frame, ""));
    }

    @Override
    public void rendered(RenderedFrame frame) {
        send(new WorkerProtocol.Reply(
                WorkerProtocol.Kind.RENDERED, frame.finished().frame(), Optional.of(frame), ""));
    }

    private void send(WorkerProtocol.Reply reply) {
        replies.println(JobJson.text(reply));
        replies.flush();
    }
}
