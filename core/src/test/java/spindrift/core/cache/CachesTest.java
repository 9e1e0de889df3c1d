package spindrift.core.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spindrift.core.error.BadInputException;

class CachesTest {
    private final List<Integer> computed = new ArrayList<>();

    private Function<Integer, Integer> squares(int maxEntries) {
        return Caches.memoize(maxEntries, key -> {
            computed.add(key);
            return key * key;
        });
    }

    @Test
    void evictsTheLeastRecentlyUsedEntry() {
        assertThat(Stream.of(1, 2, 1, 3, 1, 2).map(squares(2))).containsExactly(1, 4, 1, 9, 1, 4);
        assertThat(computed).containsExactly(1, 2, 3, 2);
    }

    /** The audio limiter relies on this, since its input can be read only once. */
    @Test
    void computesEachKeyOfASlidingWindowOnce() {
        Function<Integer, Integer> squares = squares(100);
        for (int first = 0; first <= 900; first++) {
            assertThat(IntStream.range(first, first + 100).boxed().map(squares)).hasSize(100);
        }
        assertThat(computed).isEqualTo(IntStream.range(0, 1000).boxed().toList());
    }

    /** A thread that waits for a parallel stream may run another task that asks for the key that it is computing. */
    @Test
    void aFunctionMayAskForTheKeyThatItIsComputing() {
        AtomicReference<Function<String, Integer>> lengths = new AtomicReference<>();
        AtomicBoolean first = new AtomicBoolean(true);
        lengths.set(
                Caches.memoize(2, key -> first.getAndSet(false) ? lengths.get().apply(key) : key.length()));
        assertThat(lengths.get().apply("four")).isEqualTo(4);
    }

    @Test
    void anExceptionReachesTheCallerUnwrapped() {
        Function<Integer, Integer> failing = Caches.memoize(2, key -> {
            throw new BadInputException("No.");
        });
        assertThatThrownBy(() -> failing.apply(1)).isExactlyInstanceOf(BadInputException.class);
    }
}
