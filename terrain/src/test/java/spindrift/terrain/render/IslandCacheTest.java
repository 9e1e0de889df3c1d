package spindrift.terrain.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

class IslandCacheTest {
    @Test
    void howeverManyIslandsPassOnlyThoseInUseAndTheLatestSparesAreKept() {
        Set<Long> alive = new HashSet<>();
        IslandCache<Long> larder = new IslandCache<>(
                2,
                spec -> {
                    assertThat(alive.add(spec.seed())).isTrue();
                    return spec.seed();
                },
                alive::remove);

        for (long seed = 0; seed < 100; seed++) {
            IslandSpec spec = new IslandSpec(seed, Recipe.PLAIN, Biome.ARID, 100, 0);
            larder.keepOnly(Set.of(spec));
            larder.get(spec);
            larder.get(spec);
        }

        assertThat(alive).containsExactlyInAnyOrder(97L, 98L, 99L);
    }
}
