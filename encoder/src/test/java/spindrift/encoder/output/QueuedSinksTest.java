package spindrift.encoder.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.MachineException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSink;
import spindrift.encoder.TestFrames;

@Timeout(60)
class QueuedSinksTest {
    private static final Frame FRAME = TestFrames.flat(2, 2, 0);

    private static final class Recorder implements FrameSink {
        private final List<String> events = new CopyOnWriteArrayList<>();
        private final LongConsumer onFrame;

        Recorder(LongConsumer onFrame) {
            this.onFrame = onFrame;
        }

        @Override
        public void accept(long frameNumber, Frame frame) {
            onFrame.accept(frameNumber);
            events.add(Long.toString(frameNumber));
        }

        @Override
        public void finish() {
            events.add("finish");
        }

        @Override
        public void close() {
            events.add("close");
        }
    }

    @Test
    void aStalledSinkHoldsUpTheProducerAndLosesNothing() throws InterruptedException {
        Semaphore gate = new Semaphore(0);
        Recorder slow = new Recorder(number -> gate.acquireUninterruptibly());
        Recorder quick = new Recorder(number -> {});
        AtomicInteger given = new AtomicInteger();
        Thread producer = new Thread(() -> {
            try (QueuedSinks sinks = new QueuedSinks()) {
                sinks.add(slow);
                sinks.add(quick);
                for (int number = 0; number < 5; number++) {
                    sinks.accept(number, FRAME);
                    given.incrementAndGet();
                }
                sinks.finish();
            }
        });
        producer.start();
        while (given.get() < QueuedSinks.BACKLOG || producer.getState() == Thread.State.RUNNABLE) {
            Thread.sleep(5);
        }
        int ahead = given.get();
        gate.release(5);
        producer.join();
        assertThat(ahead).isEqualTo(QueuedSinks.BACKLOG);
        assertThat(slow.events)
                .containsExactly("0", "1", "2", "3", "4", "finish", "close")
                .isEqualTo(quick.events);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 50})
    void aSinksFailureReachesTheProducerAndNothingFollowsIt(int frames) {
        MachineException full = new MachineException("The disk is full.");
        Recorder failing = new Recorder(number -> {
            if (number == 1) {
                throw full;
            }
        });
        try (QueuedSinks sinks = new QueuedSinks()) {
            sinks.add(failing);
            assertThatThrownBy(() -> {
                        IntStream.range(0, frames).forEach(number -> sinks.accept(number, FRAME));
                        sinks.finish();
                    })
                    .isSameAs(full);
        }
        assertThat(failing.events).containsExactly("0", "close");
    }
}
