package spindrift.core.task;

import java.util.function.DoubleConsumer;

/** Is told of each slow task that a renderer must do before a frame, such as cooking an island. */
@FunctionalInterface
public interface TaskListener {
    TaskListener NONE = description -> share -> {};

    /** Reports that a task starts. The result receives the share of it that is done, and finally 1. */
    DoubleConsumer begin(String description);
}
