package spindrift.farm.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class HeartbeatThrottleTest {
    private final AtomicLong nanos = new AtomicLong();
    private final HeartbeatThrottle throttle = new HeartbeatThrottle(nanos::get);

    private List<Long> secondsSent(long from, long to, long timeoutS) {
        return LongStream.range(from, to)
                .filter(second -> {
                    nanos.set(Duration.ofSeconds(second).toNanos());
                    return throttle.tryAcquire(Duration.ofSeconds(timeoutS));
                })
                .boxed()
                .toList();
    }

    @Test
    void twoAreSentInEachTimeoutAndOneMoreWhenHurried() {
        assertThat(secondsSent(0, 33, 20)).containsExactly(0L, 10L, 20L, 30L);
        throttle.makeDue();
        assertThat(secondsSent(33, 50, 20)).containsExactly(33L, 43L);
    }

    @Test
    void aLongTimeoutStillGivesOneAMinute() {
        assertThat(secondsSent(0, 150, 3600)).containsExactly(0L, 60L, 120L);
    }
}
