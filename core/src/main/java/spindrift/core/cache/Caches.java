package spindrift.core.cache;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.function.Function;

/** Creates the bounded in-memory caches, all of which are Guava's. */
public final class Caches {
    private Caches() {}

    /** Returns a builder of caches that evict strictly by least recent use, on the thread that adds an entry. */
    public static CacheBuilder<Object, Object> lru(int maxEntries) {
        // With more segments, each would have its own share of the limit, and could evict a recent entry.
        return CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(maxEntries);
    }

    /**
     * Returns a thread-safe function that caches the latest results of a pure one.
     *
     * <p>The function runs unlocked, so it may use parallel streams or the cache itself, and two threads may both run
     * it for one key. Its exceptions reach the caller unwrapped.
     */
    public static <K, V> Function<K, V> memoize(int maxEntries, Function<K, V> function) {
        return memoize(lru(maxEntries).build(), function);
    }

    /**
     * Like {@link #memoize(int, Function)}, but keeps each result for as long as something else holds its key.
     * Keys are compared by identity, and a result must not refer to its key.
     */
    public static <K, V> Function<K, V> memoizeWeakly(Function<K, V> function) {
        return memoize(CacheBuilder.newBuilder().weakKeys().build(), function);
    }

    private static <K, V> Function<K, V> memoize(Cache<K, V> results, Function<K, V> function) {
        return key -> {
            V result = results.getIfPresent(key);
            if (result == null) {
                result = function.apply(key);
                results.put(key, result);
            }
            return result;
        };
    }
}
