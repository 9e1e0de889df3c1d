package spindrift.farm.job;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** Turns an interrupted wait into a {@link CancellationException}. */
public final class Interrupts {
    private Interrupts() {}

    public static void sleep(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            throw stopped();
        }
    }

    /** Restores the interrupt flag, and returns the exception to throw for an {@link InterruptedException}. */
    public static CancellationException stopped() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }
}
