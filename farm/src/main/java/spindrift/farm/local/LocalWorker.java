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
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.engine.gl.DeviceChoice;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Stored;
import spindrift.farm.line.Faults;
import spindrift.farm.line.FrameRenderer;
import spindrift.farm.line.Line;
import spindrift.farm.line.Rendered;
import spindrift.engine.error.TaskListener;

/** The main loop of a local worker process. It runs the tasks that it is sent, until its input closes. */
public final class LocalWorker implements Line.Listener {
    private static final int ALIVE_PERIOD_MS = 2000;

    private final PrintWriter replies;
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    private LocalWorker(PrintWriter replies) {
        this.replies = replies;
    }

    private final class AliveSignal extends TimerTask {
        @Override
        public void run() {
            send(WorkerTalk.Reply.of(WorkerTalk.Kind.ALIVE, 0, ""));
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
            worker.send(WorkerTalk.Reply.of(WorkerTalk.Kind.BAD_INPUT, 0, Faults.describe(e)));
        } catch (RuntimeException | OutOfMemoryError e) {
            worker.send(WorkerTalk.Reply.of(WorkerTalk.Kind.FAULT, 0, Faults.describe(e)));
        }
    }

    private void work(Opener opener) {
        WorkerTalk.Setup setup = next(WorkerTalk.Setup.class);
        RenderJob job = setup.job().toJob(List.of());
        TaskListener watcher = description -> {
            send(WorkerTalk.Reply.of(
                    WorkerTalk.Kind.NOTE, 0, description + "."));
            return share -> send(WorkerTalk.Reply.of(WorkerTalk.Kind.COOKING, 0, ""));
        };
        try (FrameRenderer renderer =
                opener.open(new DeviceChoice.Numbered(setup.device().index()), setup.cacheFolder(), watcher)) {
            if (!renderer.device().kind().equals(setup.device().kind())) {
                throw new MachineException("Device " + setup.device().index() + " has changed to "
                        + renderer.device().kind() + ".");
            }
            while (true) {
                new Line(job, renderer, this).fill(next(WorkerTalk.Task.class).orders(), List.of());
                send(WorkerTalk.Reply.of(WorkerTalk.Kind.DONE, 0, ""));
            }
        }
    }

    private <T extends Record> T next(Class<T> type) {
        try {
            return Stored.parse(lines.take(), type).orElseThrow();
        } catch (InterruptedException e) {
            throw Interrupts.stopped();
        }
    }

    @Override
    public void reached(long frame) {
        send(WorkerTalk.Reply.of(WorkerTalk.Kind.REACHED, frame, ""));
    }

    @Override
    public void rendered(Rendered frame) {
        send(new WorkerTalk.Reply(WorkerTalk.Kind.RENDERED, frame.finished().frame(), Optional.of(frame), ""));
    }

    private void send(WorkerTalk.Reply reply) {
        replies.println(Stored.text(reply));
        replies.flush();
    }
}
