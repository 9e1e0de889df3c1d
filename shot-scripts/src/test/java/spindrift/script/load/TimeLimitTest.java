package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimeLimitTest {
    private static <T> T within(Duration limit, boolean exempt, Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new ScriptThread(task);
        thread.start();
        try {
            return new TimeLimit(limit, thread, () -> exempt).await(task);
        } finally {
            task.cancel(true);
        }
    }

    private static String compute(Duration cpuTime) {
        while (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < cpuTime.toNanos()
                && !Thread.currentThread().isInterrupted()) {
            IntStream.range(0, 10_000).forEach(spin -> Thread.onSpinWait());
        }
        return "done";
    }

    @Test
    void timeThatOtherThreadsTakeDoesNotCount() throws Exception {
        List<Thread> others = IntStream.range(0, 7 * Runtime.getRuntime().availableProcessors())
                .<Thread>mapToObj(index -> new ScriptThread(() -> compute(Duration.ofMinutes(1))))
                .toList();
        others.forEach(Thread::start);
        try {
            assertThat(within(Duration.ofMillis(280), false, () -> compute(Duration.ofMillis(100))))
                    .isEqualTo("done");
        } finally {
            others.forEach(Thread::interrupt);
        }
    }

    @Test
    void computingSleepingAndWaitingForInputAllCount() throws IOException {
        Pipe silent = Pipe.open();
        List<Callable<?>> endless = List.of(
                () -> compute(Duration.ofMinutes(1)),
                () -> new CountDownLatch(1).await(1, TimeUnit.MINUTES),
                () -> silent.source().read(ByteBuffer.allocate(1)));

        for (Callable<?> work : endless) {
            assertThatThrownBy(() -> within(Duration.ofMillis(100), false, work))
                    .isInstanceOf(TimeoutException.class);
        }
        silent.sink().close();
    }

    @Test
    void exemptWorkDoesNotCount() throws Exception {
        assertThat(within(Duration.ofMillis(50), true, () -> compute(Duration.ofMillis(300))))
                .isEqualTo("done");
    }
}
