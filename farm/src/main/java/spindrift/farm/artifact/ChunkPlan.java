package spindrift.farm.artifact;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.farm.artifact.RenderTask.FrameStep;
import spindrift.farm.job.FrameChunk;

/** The tasks that a chunk still needs, and those of its frames that are reused. */
public record ChunkPlan(FrameChunk chunk, List<RenderTask> tasks, List<FinishedFrame> reused) {
    public Stream<FrameStep> steps() {
        return tasks.stream().flatMap(task -> task.steps().stream());
    }

    public LongStream framesToRender() {
        return steps().filter(step -> step.sources().isEmpty()).mapToLong(FrameStep::frame);
    }

    /** Returns the tasks without the steps that write nothing and are only watched. */
    public List<RenderTask> writingTasks() {
        return tasks.stream()
                .map(task -> new RenderTask(
                        task.steps().stream()
                                .filter(step -> !task.segments().isEmpty()
                                        || !step.targets().isEmpty())
                                .toList(),
                        task.segments()))
                .filter(task -> !task.steps().isEmpty())
                .toList();
    }

    public boolean writes() {
        return !writingTasks().isEmpty();
    }
}
