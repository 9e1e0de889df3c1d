package spindrift.farm.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.asset.Asset;

/** Pruning never deletes an asset from under a job that is being submitted. */
class AssetStoreTest {
    private static final Asset MODEL = Asset.of(new byte[] {1, 2, 3});

    private final AtomicInteger readings = new AtomicInteger();
    private AssetStore assets;

    @TempDir
    Path root;

    @BeforeEach
    void addAnUnusedAsset() {
        assets = new AssetStore(root.resolve("assets"));
        assets.add(MODEL);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aJobThatIsSubmittedJustAfterPruningReadsTheListsKeepsItsAsset(int reading) {
        Set<String> listed = new HashSet<>();

        assets.pruneUnused(() -> {
            Set<String> seen = Set.copyOf(listed);
            if (readings.incrementAndGet() == reading) {
                listed.add(MODEL.digest());
                assets.add(MODEL);
            }
            return seen;
        });

        assertThat(listed).isNotEmpty();
        assertThat(root.resolve("assets").toFile().list()).containsExactly(MODEL.digest());
    }

    @Test
    void anAssetThatAKilledPruningMovedAsideIsStillReadAndIsPutBack() {
        assertThatThrownBy(() -> assets.pruneUnused(() -> {
                    if (readings.incrementAndGet() == 2) {
                        throw new CancellationException();
                    }
                    return Set.of();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(root.resolve("assets").resolve(MODEL.digest())).doesNotExist();
        assertThat(assets.read(MODEL.digest())).isEqualTo(MODEL);
        assets.pruneUnused(() -> Set.of(MODEL.digest()));
        assertThat(root.resolve("assets").toFile().list()).containsExactly(MODEL.digest());
    }
}
