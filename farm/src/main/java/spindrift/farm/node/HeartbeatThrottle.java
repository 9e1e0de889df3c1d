package spindrift.farm.node;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Limits a node's heartbeats, which Temporal Cloud bills. The interval runs across chunks, however short. */
final class HeartbeatThrottle {
    private static final Duration LONGEST_INTERVAL = Duration.ofMinutes(1);

    private final LongSupplier nanoClock;
    private long sentNanos;
    private boolean urgent = true;

    HeartbeatThrottle(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    /** Makes the next heartbeat due at once. */
    synchronized void makeDue() {
        urgent = true;
    }

    /** Returns whether to send one now: twice in each timeout, and at least once a minute. */
    synchronized boolean tryAcquire(Duration timeout) {
        long now = nanoClock.getAsLong();
        if (!urgent && now - sentNanos < Math.min(timeout.toNanos() / 2, LONGEST_INTERVAL.toNanos())) {
            return false;
        }
        urgent = false;
        sentNanos = now;
        return true;
    }
}
