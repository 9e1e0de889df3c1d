package spindrift.farm.local;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import spindrift.core.device.Device;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.FrameSink;
import spindrift.core.task.TaskListener;
import spindrift.farm.artifact.ChunkPlan;
import spindrift.farm.artifact.RenderTask;
import spindrift.farm.artifact.WorkPlanner;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.render.RenderLoop;
import spindrift.farm.render.RenderedFrame;
import spindrift.film.source.FrameRenderer;

/**
 * Runs tasks on worker processes. A worker that fails or hangs is replaced, and its chunk is retried.
 *
 * @param devices one for each worker, all of one kind
 * @param command starts a process that runs {@link LocalWorker}
 * @param progress hears of the slow tasks of this process's own renderer, which draws watched frames
 */
public record WorkerTaskRunner(
        List<Device> devices, List<String> command, Path cacheFolder, TaskListener progress, Reporter reporter)
        implements TaskRunner {
    /** Returns a device for each worker, leaving out those whose pixels would differ from the first device's. */
    public static List<Device> assign(List<Device> found, OptionalInt workers, Reporter reporter) {
        Device first = found.get(0);
        List<Device> usable = new ArrayList<>();
        for (Device device : found) {
            if (device.kind().equals(first.kind())) {
                usable.add(device);
            } else {
                reporter.note("Leaving out device " + device.index() + " (" + device.renderer()
                        + "): its pixels would differ from device " + first.index() + "'s.");
            }
        }
        return IntStream.range(0, workers.orElse(usable.size()))
                .mapToObj(worker -> usable.get(worker % usable.size()))
                .toList();
    }

    @Override
    public Device device() {
        return devices.get(0);
    }

    @Override
    public void run(WorkPlanner planner, List<ChunkPlan> plans, FrameSink watcher, Consumer<RenderedFrame> listener) {
        try (watcher) {
            RenderJob job = planner.job();
            List<ChunkPlan> work = plans.stream()
                    .filter(plan -> !plan.writingTasks().isEmpty())
                    .toList();
            new WorkerPool(this, planner, work, listener).run();
            List<RenderTask> watched = job.selection()
                    .frames()
                    .filter(planner.watched())
                    .mapToObj(frame -> planner.withoutForce().watchTask(frame))
                    .toList();
            if (!watched.isEmpty()) {
                DeviceChoice device = new DeviceChoice.Numbered(device().index());
                try (FrameRenderer renderer = job.source().type().openRenderer(device, cacheFolder, progress)) {
                    new RenderLoop(job, renderer, frame -> {}, listener).run(watched, List.of(watcher));
                }
            }
        }
    }
}
