package spindrift.core.task;

import java.util.concurrent.CancellationException;

/** Lets a long computation stop when its thread is interrupted. */
public final class Cancellation {
    private Cancellation() {}

    /** Throws {@link CancellationException} if this thread has been interrupted. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
