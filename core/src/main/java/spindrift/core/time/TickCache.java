package spindrift.core.time;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.LongFunction;

/**
 * Remembers a pure function of a tick over a sliding window, since neighbouring frames ask for nearly the same ticks.
 * It is safe to share between threads.
 */
public final class TickCache<T> {
    private record Entry<T>(long tick, T value) {}

    private final AtomicReferenceArray<Entry<T>> entries;
    private final LongFunction<T> function;

    /** Keeps any {@code window} consecutive ticks at once. */
    public TickCache(int window, LongFunction<T> function) {
        this.entries = new AtomicReferenceArray<>(window);
        this.function = function;
    }

    public T at(long tick) {
        int slot = Math.floorMod(tick, entries.length());
        Entry<T> entry = entries.get(slot);
        if (entry == null || entry.tick() != tick) {
            entry = new Entry<>(tick, function.apply(tick));
            entries.set(slot, entry);
        }
        return entry.value();
    }
}
