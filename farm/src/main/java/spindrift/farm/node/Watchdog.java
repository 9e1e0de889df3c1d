package spindrift.farm.node;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import spindrift.core.error.MachineException;
import spindrift.farm.job.Interrupts;
import spindrift.farm.render.FaultMessages;

/** Waits for work that may hang, with a timeout that restarts whenever the work makes progress. */
final class Watchdog {
    private static final Duration TICK = Duration.ofMillis(500);

    /** Thrown when work makes no progress in the time allowed. The work may still be running. */
    static final class StalledException extends RuntimeException {
        private static final long serialVersionUID = 1;

        StalledException(Duration limit) {
            super("It made no progress for " + limit.toSeconds() + " s.");
        }
    }

    private Watchdog() {}

    /**
     * Returns the result, and runs {@code tick} twice a second until then. Time is counted in ticks, so time that the
     * process spends suspended does not count.
     *
     * @param progress changes whenever the work advances
     * @param limit how long it may go without advancing
     */
    static <T> T await(Future<T> result, LongSupplier progress, Supplier<Duration> limit, Runnable tick) {
        long seen = progress.getAsLong();
        long idleTicks = 0;
        while (true) {
            try {
                return result.get(TICK.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                long latest = progress.getAsLong();
                idleTicks = latest == seen ? idleTicks + 1 : 0;
                seen = latest;
                if (TICK.multipliedBy(idleTicks).compareTo(limit.get()) >= 0) {
                    throw new StalledException(limit.get());
                }
                tick.run();
            } catch (InterruptedException e) {
                throw Interrupts.stopped();
            } catch (ExecutionException e) {
                Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
                throw cause instanceof RuntimeException fault
                        ? fault
                        : new MachineException(FaultMessages.describe(cause), e);
            }
        }
    }

    /** Returns a message for a failure, which may be a stall. */
    static String describe(RuntimeException fault) {
        return fault instanceof StalledException ? String.valueOf(fault.getMessage()) : FaultMessages.describe(fault);
    }
}
