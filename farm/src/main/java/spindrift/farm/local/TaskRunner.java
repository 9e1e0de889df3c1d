package spindrift.farm.local;

import java.util.List;
import java.util.function.Consumer;
import spindrift.core.device.Device;
import spindrift.core.frame.FrameSink;
import spindrift.farm.artifact.ChunkPlan;
import spindrift.farm.artifact.RenderTask;
import spindrift.farm.artifact.WorkPlanner;
import spindrift.farm.job.Reporter;
import spindrift.farm.render.RenderLoop;
import spindrift.farm.render.RenderedFrame;
import spindrift.film.source.FrameRenderer;

/** Runs a local job's render tasks, in this process or on worker processes. */
public interface TaskRunner {
    /** Returns the device that renders. All workers have devices of its kind. */
    Device device();

    /**
     * Runs the plans, and returns once every artifact is written. One thread at a time calls the listener.
     *
     * @param planner made the plans, and can plan a chunk again after a failure
     * @param watcher gets each of the planner's watched frames, and is closed at the end
     */
    void run(WorkPlanner planner, List<ChunkPlan> plans, FrameSink watcher, Consumer<RenderedFrame> listener);

    /** Returns a runner that renders on the calling thread. */
    static TaskRunner of(FrameRenderer renderer) {
        return of(renderer, Reporter.SILENT);
    }

    /** Returns a runner that renders on the calling thread, and reports its warnings. */
    static TaskRunner of(FrameRenderer renderer, Reporter reporter) {
        return new TaskRunner() {
            @Override
            public Device device() {
                return renderer.device();
            }

            @Override
            public void run(
                    WorkPlanner planner, List<ChunkPlan> plans, FrameSink watcher, Consumer<RenderedFrame> listener) {
                RenderLoop loop = new RenderLoop(planner.job(), renderer, frame -> {}, listener);
                List<RenderTask> tasks = plans.stream()
                        .flatMap(plan -> loop.afterSeamCheck(plan.tasks(), plan.seams(), reporter::note).stream())
                        .toList();
                loop.run(tasks, List.of(watcher));
            }
        };
    }
}
