package spindrift.actors.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static spindrift.actors.gltf.GltfFileTest.assertAt;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import spindrift.core.asset.Asset;
import spindrift.core.math.Box;

/** Checks that the caches of decoded models do not hold a file that is no longer used. */
@Isolated("Java 17 ignores System.gc() while another thread is in zlib (JDK-8057586)")
class GltfMemoryTest {
    @TempDir
    Path folder;

    @Test
    void aModelsBytesAreFreedAfterItsNodesAndBoundsWereRead() throws IOException {
        WeakReference<Asset> asset = usedOnce(new GltfSamples().set("/nodes/0/name", "'used once'"));
        GltfFile.read(new GltfSamples().write(folder));
        System.gc();

        assertThat(asset.get()).isNull();
    }

    private WeakReference<Asset> usedOnce(GltfSamples file) throws IOException {
        Asset asset = GltfFile.read(file.write(folder)).asset();
        ModelPlacement placement = new ModelPlacement(asset, 1, 0, 0, Optional.empty());
        Box bounds = placement.boundsM();

        assertThat(placement.nodes().names()).hasSize(1);
        assertAt(bounds.high().minus(bounds.low()), 1, 1, 0);
        return new WeakReference<>(asset);
    }
}
