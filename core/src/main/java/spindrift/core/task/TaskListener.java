package spindrift.core.task;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Is told of each slow task that a renderer must do before a frame, such as cooking an island. */
@FunctionalInterface
public interface TaskListener {
    TaskListener NONE = description -> share -> {};

    /** Reports that a task starts. The result receives the share of it that is done, and finally 1. */
    DoubleConsumer begin(String description);

    /** Reports something that the user should know, though the work goes on. */
    default void warn(String sentence) {}

    /** Returns a listener that passes tasks to another, and warnings to {@code warnings}. */
    static TaskListener withWarnings(TaskListener tasks, Consumer<String> warnings) {
        return new TaskListener() {
            @Override
            public DoubleConsumer begin(String description) {
                return tasks.begin(description);
            }

            @Override
            public void warn(String sentence) {
                warnings.accept(sentence);
            }
        };
    }
}
