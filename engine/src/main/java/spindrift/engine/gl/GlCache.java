package spindrift.engine.gl;

import com.google.common.cache.Cache;
import com.google.common.cache.RemovalNotification;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import spindrift.core.cache.Caches;

/** A cache of GL objects, which keeps all that the current frame uses and a few recently used spares. */
public final class GlCache<K, V> {
    private record Scoped<V>(GlScope scope, V value) {}

    private final Map<K, Scoped<V>> inUse = new LinkedHashMap<>();
    private final Cache<K, Scoped<V>> spares;

    /** Creates a cache that is cleared when {@code owner} closes. */
    public GlCache(GlScope owner, int spareCount) {
        spares = Caches.lru(spareCount)
                .removalListener((RemovalNotification<K, Scoped<V>> removed) -> {
                    if (removed.wasEvicted()) {
                        Objects.requireNonNull(removed.getValue()).scope().close();
                    }
                })
                .build();
        owner.onClose(this::clear);
    }

    /** Returns a key's value. If it is not cached, {@code load} creates it in a scope that closes on eviction. */
    public V get(K key, Function<GlScope, V> load) {
        reuseSpare(key);
        return inUse.computeIfAbsent(key, missing -> {
                    GlScope scope = new GlScope();
                    return new Scoped<>(scope, load.apply(scope));
                })
                .value();
    }

    public boolean contains(K key) {
        return inUse.containsKey(key) || spares.asMap().containsKey(key);
    }

    /** Makes spares of all other entries, and frees the oldest spares at once. Call it before loading a frame's. */
    public void keepOnly(Collection<K> needed) {
        needed.forEach(this::reuseSpare);
        inUse.forEach((key, entry) -> {
            if (!needed.contains(key)) {
                spares.put(key, entry);
            }
        });
        inUse.keySet().retainAll(needed);
    }

    /** Frees every entry. */
    public void clear() {
        inUse.putAll(spares.asMap());
        spares.invalidateAll();
        inUse.values().forEach(entry -> entry.scope().close());
        inUse.clear();
    }

    private void reuseSpare(K key) {
        inUse.computeIfAbsent(key, spares.asMap()::remove);
    }
}
