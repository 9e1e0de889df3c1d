package spindrift.terrain.render;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import spindrift.terrain.island.IslandSpec;

/** A cache of what the last view used, and a few spares, so memory is bounded however many islands a shot passes. */
final class IslandCache<T> {
    private final int spares;
    private final Function<IslandSpec, T> make;
    private final Consumer<T> discard;

    /** In order of last use. */
    private final Map<IslandSpec, T> kept = new LinkedHashMap<>(16, 0.75f, true);

    IslandCache(int spares, Function<IslandSpec, T> make, Consumer<T> discard) {
        this.spares = spares;
        this.make = make;
        this.discard = discard;
    }

    /** Evicts the oldest entries that are not needed, beyond the spares. */
    void keepOnly(Set<IslandSpec> needed) {
        List<IslandSpec> unneeded =
                kept.keySet().stream().filter(spec -> !needed.contains(spec)).toList();
        unneeded.subList(0, Math.max(unneeded.size() - spares, 0))
                .forEach(spec -> discard.accept(Objects.requireNonNull(kept.remove(spec))));
    }

    T get(IslandSpec spec) {
        return kept.computeIfAbsent(spec, make);
    }

    void clear() {
        kept.values().forEach(discard);
        kept.clear();
    }
}
