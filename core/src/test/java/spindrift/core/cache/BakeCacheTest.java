package spindrift.core.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakeCacheTest {
    private static final byte[] CONTENT = {1, 2, 3, 4, 5, 6, 7, 8, 9};

    @TempDir
    Path folder;

    private int bakes;

    private byte[] get(Path cacheFolder) {
        return new BakeCache(cacheFolder).get("entry", () -> {
            bakes++;
            return CONTENT.clone();
        });
    }

    @Test
    void bakesOnce() {
        get(folder.resolve("new"));

        assertThat(get(folder.resolve("new"))).isEqualTo(CONTENT);
        assertThat(bakes).isEqualTo(1);
    }

    @Test
    void anEntryThatIsCutShortOrAlteredAnywhereIsBakedAgain() throws IOException {
        get(folder);
        Path file = folder.resolve("entry.bin");
        byte[] whole = Files.readAllBytes(file);

        for (int i = 0; i < whole.length; i++) {
            Files.write(file, Arrays.copyOf(whole, i));
            assertThat(get(folder)).isEqualTo(CONTENT);
            byte[] altered = whole.clone();
            altered[i] ^= 4;
            Files.write(file, altered);
            assertThat(get(folder)).isEqualTo(CONTENT);
        }
        assertThat(bakes).isEqualTo(1 + 2 * whole.length);
    }

    @Test
    void aFolderThatCannotBeMadeOnlyCostsTime() throws IOException {
        Path blocked = Files.createFile(folder.resolve("file")).resolve("cache");

        assertThat(get(blocked)).isEqualTo(CONTENT);
    }
}
