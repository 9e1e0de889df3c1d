package spindrift.script.load;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Waits for a script's thread, and times out when the script has used its allowance. CPU time and time spent sleeping
 * or waiting both count. Time lost to other processes on a busy machine does not.
 *
 * @param exempt whether the thread is simulating the world or reading an asset, which is not counted
 */
record TimeLimit(Duration limit, Thread thread, BooleanSupplier exempt) {
    private static final Duration SAMPLE_PERIOD = Duration.ofMillis(100);

    private static final long IDLE_NS = 1_000_000;

    <T> T await(Future<T> task) throws ExecutionException, InterruptedException, TimeoutException {
        long usedNs = 0;
        long cpuNs = 0;
        while (true) {
            try {
                return task.get(SAMPLE_PERIOD.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                ThreadMXBean threads = ManagementFactory.getThreadMXBean();
                long ranNs = Math.max(threads.getThreadCpuTime(thread.getId()) - cpuNs, 0);
                cpuNs += ranNs;
                if (!exempt.getAsBoolean()) {
                    usedNs += isWaiting(threads.getThreadInfo(thread.getId()), ranNs) ? SAMPLE_PERIOD.toNanos() : ranNs;
                }
                if (usedNs >= limit.toNanos()) {
                    throw e;
                }
            }
        }
    }

    /** Returns whether a thread is blocked. One that waits for input or a process is idle in native code. */
    private static boolean isWaiting(@Nullable ThreadInfo thread, long ranNs) {
        return thread != null
                && (thread.getThreadState() != Thread.State.RUNNABLE || (thread.isInNative() && ranNs < IDLE_NS));
    }
}
