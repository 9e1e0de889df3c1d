package spindrift.terrain.flora;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.engine.noise.Hash;
import spindrift.engine.noise.RandomStream;

/** One seeded variant of a kind of plant or rock. All its instances share a model. */
public record Strain(Kind kind, int variant) {
    /** Every variant. Its index here is stored in a packed {@link Prop}. */
    public static final List<Strain> ALL = Arrays.stream(Kind.values())
            .flatMap(kind -> IntStream.range(0, kind.variants()).mapToObj(variant -> new Strain(kind, variant)))
            .toList();

    static Strain anyOf(Kind kind, RandomStream random) {
        return new Strain(kind, random.below(kind.variants()));
    }

    public int number() {
        return ALL.indexOf(this);
    }

    public long seed() {
        return Hash.of(variant, kind.name());
    }
}
