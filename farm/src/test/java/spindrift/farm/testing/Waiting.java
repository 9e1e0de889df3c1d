package spindrift.farm.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

/** Waits for other threads and processes. */
public final class Waiting {
    private static final Duration TIMEOUT = Duration.ofSeconds(150);

    /** A poll may be a call to Temporal, so polls become rarer as a wait goes on. */
    private static final long LONGEST_PAUSE_MS = 200;

    private Waiting() {}

    /** Polls a condition, and fails if it is not true within minutes. */
    public static void until(String what, Callable<Boolean> condition) {
        try {
            Instant deadline = Instant.now().plus(TIMEOUT);
            for (int polls = 1; !condition.call(); polls++) {
                assertThat(Instant.now()).as("waiting until " + what).isBefore(deadline);
                Thread.sleep(Math.min(5L * polls, LONGEST_PAUSE_MS));
            }
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
