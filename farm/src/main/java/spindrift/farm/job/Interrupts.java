package spindrift.farm.job;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** How work learns that it is to stop. */
public final class Interrupts {
    private Interrupts() {}

    /** Throws {@link CancellationException} if this thread has been interrupted. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    public static void sleep(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            throw stopped();
        }
    }

    /** What to throw for an {@link InterruptedException}. */
    public static CancellationException stopped() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }
}
