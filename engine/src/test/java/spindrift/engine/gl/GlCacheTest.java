package spindrift.engine.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GlCacheTest {
    private final GlScope owner = new GlScope();
    private final Set<Integer> alive = new HashSet<>();

    private void drawFrame(GlCache<Integer, Integer> cache, Integer... keys) {
        cache.keepOnly(List.of(keys));
        for (int key : keys) {
            int value = cache.get(key, scope -> {
                assertThat(alive.add(key))
                        .as("%d is loaded only if it is not alive", key)
                        .isTrue();
                scope.onClose(() -> assertThat(alive.remove(key)).isTrue());
                return -key;
            });
            assertThat(value).isEqualTo(-key);
            assertThat(alive).contains(key);
        }
    }

    @Test
    void keepsTheEntriesInUseAndTheLatestSparesUntilItsOwnerCloses() {
        GlCache<Integer, Integer> cache = new GlCache<>(owner, 2);
        for (int key = 0; key < 100; key++) {
            drawFrame(cache, key, key);
        }
        assertThat(alive).containsExactlyInAnyOrder(97, 98, 99);
        owner.close();
        assertThat(alive).isEmpty();
    }

    @Test
    void aFrameMayUseMoreEntriesThanThereAreSpares() {
        GlCache<Integer, Integer> cache = new GlCache<>(owner, 0);
        drawFrame(cache, 1, 2, 3);
        assertThat(alive).containsExactlyInAnyOrder(1, 2, 3);
        drawFrame(cache, 3, 4);
        assertThat(alive).containsExactlyInAnyOrder(3, 4);
    }

    @Test
    void aSpareThatIsNeededAgainIsNotEvictedByNewerOnes() {
        GlCache<Integer, Integer> cache = new GlCache<>(owner, 1);
        drawFrame(cache, 1);
        drawFrame(cache, 2, 3);
        cache.keepOnly(List.of(1));
        assertThat(alive).containsExactlyInAnyOrder(1, 3);
    }
}
