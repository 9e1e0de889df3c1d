package spindrift.film.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import spindrift.core.task.Cancellation;

/** Keeps a {@link FrameRenderer} busy, by starting each frame before the previous one is read back. */
public final class FramePipeline {
    private FramePipeline() {}

    /**
     * Renders frames in order on the calling thread, and stops between frames if the thread is interrupted.
     *
     * @param submit starts a frame
     * @param finish awaits and uses a frame, while the device draws the next
     */
    public static <T, P> void run(Iterable<T> frames, Function<T, P> submit, Consumer<P> finish) {
        Deque<P> submitted = new ArrayDeque<>();
        for (T frame : frames) {
            Cancellation.check();
            submitted.add(submit.apply(frame));
            if (submitted.size() > 1) {
                finish.accept(submitted.remove());
            }
        }
        submitted.forEach(finish);
    }
}
