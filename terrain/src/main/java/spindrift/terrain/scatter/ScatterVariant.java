package spindrift.terrain.scatter;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/** One seeded variant of a kind of plant or rock. All its instances share a model. */
public record ScatterVariant(ScatterKind kind, int variant) {
    /** Every variant. Its index here is stored in a packed {@link ScatterInstance}. */
    public static final List<ScatterVariant> ALL = Arrays.stream(ScatterKind.values())
            .flatMap(kind -> IntStream.range(0, kind.variants()).mapToObj(variant -> new ScatterVariant(kind, variant)))
            .toList();

    static ScatterVariant anyOf(ScatterKind kind, RandomStream random) {
        return new ScatterVariant(kind, random.below(kind.variants()));
    }

    public int index() {
        return ALL.indexOf(this);
    }

    public long seed() {
        return Hash.of(variant, kind.name());
    }
}
