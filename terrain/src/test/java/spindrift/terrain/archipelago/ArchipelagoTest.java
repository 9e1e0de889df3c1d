package spindrift.terrain.archipelago;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec2;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

class ArchipelagoTest {
    private static final Archipelago WORLD = new Archipelago(3);
    private static final List<Island> ISLANDS =
            WORLD.within(Vec2.ZERO, 1_000_000).toList();

    private static double gapM(Island first, Island second) {
        return first.centreM().minus(second.centreM()).length();
    }

    private static Island nearestTo(Island island) {
        return ISLANDS.stream()
                .filter(other -> !other.equals(island))
                .min(Comparator.comparingDouble(other -> gapM(island, other)))
                .orElseThrow();
    }

    @Test
    void everyWorldLeavesFifteenKilometresAboutItsOriginEmpty() {
        double nearestM = LongStream.range(0, 200)
                .mapToObj(Archipelago::new)
                .flatMap(world -> world.within(Vec2.ZERO, 30_000))
                .mapToDouble(island -> island.centreM().length() - island.spec().halfExtentM())
                .min()
                .orElseThrow();

        assertThat(nearestM).isBetween(15_000.0, 16_000.0);
    }

    @Test
    void aboutAThirdAreSpecialAndEveryKindTurnsUp() {
        double special = ISLANDS.stream()
                .filter(island -> island.spec().recipe() != Recipe.PLAIN)
                .count();
        assertThat(special / ISLANDS.size()).isBetween(0.3, 0.37);
        assertThat(ISLANDS.stream().map(island -> island.spec().recipe()).distinct())
                .containsOnly(Recipe.values());
        for (Biome biome : Biome.values()) {
            assertThat(ISLANDS.stream()
                            .filter(island -> island.spec().biome() == biome)
                            .count())
                    .as("%s", biome)
                    .isGreaterThan(ISLANDS.size() / 20);
        }
    }

    @Test
    void anIslandHasANeighbourInItsChainThatItNeverTouchesAndMostlyResembles() {
        List<Island> some = ISLANDS.stream()
                .filter(island -> Math.abs(island.centreM().length() - 200_000) < 100_000)
                .toList();
        int alike = 0;
        for (Island island : some) {
            Island other = nearestTo(island);
            assertThat(gapM(island, other))
                    .isBetween(island.spec().halfExtentM() + other.spec().halfExtentM(), 6500.0);
            alike += island.spec().biome() == other.spec().biome() ? 1 : 0;
        }
        assertThat(alike).isGreaterThan(some.size() * 9 / 10);
    }

    @Test
    void aFewIslandsAreUsuallyVisibleAndDoNotDependOnTheViewpoint() {
        RandomStream random = new RandomStream(1);
        int withAFew = 0;
        for (int trial = 0; trial < 100; trial++) {
            Vec2 placeM = random.direction().times(random.between(100_000, 900_000));
            List<Island> seen = WORLD.visibleFrom(placeM, List.of());
            assertThat(seen)
                    .isEqualTo(ISLANDS.stream()
                            .filter(island -> island.centreM().minus(placeM).length() <= 40_000)
                            .toList());
            withAFew += seen.size() >= 2 && seen.size() <= 15 ? 1 : 0;
        }
        assertThat(withAFew).isGreaterThan(85);
    }

    @Test
    void aStagedIslandDisplacesANaturalOne() {
        Island natural = ISLANDS.get(100);
        Island staged = new Island(
                new IslandSpec(1, Recipe.MESA, Biome.ARID, 200, 0),
                natural.centreM().plus(new Vec2(900, 0)));
        assertThat(WORLD.visibleFrom(natural.centreM(), List.of())).contains(natural);
        assertThat(WORLD.visibleFrom(natural.centreM(), List.of(staged)))
                .startsWith(staged)
                .doesNotContain(natural);
        assertThat(WORLD.visibleFrom(Vec2.ZERO, List.of(staged))).doesNotContain(staged);
    }
}
