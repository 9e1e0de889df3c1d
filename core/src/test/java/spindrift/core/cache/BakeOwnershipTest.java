package spindrift.core.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakeOwnershipTest {
    private static final String ISLAND = "island-6.3.8-0123456789abcdef0123456789abcdef";

    @TempDir
    Path folder;

    private Path bake() throws IOException {
        new BakeCache(folder).get("entry", () -> new byte[] {1, 2, 3});
        try (var files = Files.list(folder)) {
            return files.findFirst().orElseThrow();
        }
    }

    @Test
    void recognisesEntriesPartialFilesAndLocks() throws IOException {
        assertThat(bake()).matches(BakeCache::isCacheFile);
        assertThat(Files.createFile(folder.resolve(ISLAND + ".lock"))).matches(BakeCache::isCacheFile);
        assertThat(Files.writeString(folder.resolve("lace-1.bin." + UUID.randomUUID() + ".partial"), "half"))
                .matches(BakeCache::isCacheFile);
    }

    @Test
    void takesNoFileOfTheUsersForItsOwn() throws IOException {
        Path entry = bake();
        // An IFF file gives its length where an entry does.
        byte[] iff = ByteBuffer.allocate(12)
                .put("FORM".getBytes(StandardCharsets.US_ASCII))
                .putInt(4)
                .array();

        assertThat(new Path[] {
                    Files.write(folder.resolve("sound.bin"), iff),
                    Files.createFile(folder.resolve("empty.bin")),
                    Files.createFile(folder.resolve("Cargo.lock")),
                    Files.writeString(folder.resolve(ISLAND + ".lock"), "notes"),
                    Files.writeString(folder.resolve("model.bin.partial"), "download"),
                    Files.copy(entry, folder.resolve("backup.bin")),
                    Files.createSymbolicLink(
                            Files.createDirectory(folder.resolve("links")).resolve(entry.getFileName()), entry)
                })
                .noneMatch(BakeCache::isCacheFile);
    }

    @Test
    void readingMarksAnEntryAsUsedAndInspectingDoesNot() throws IOException {
        FileTime old = FileTime.from(Instant.parse("2020-01-01T00:00:00Z"));
        Path entry = Files.setLastModifiedTime(bake(), old);

        BakeCache.isCacheFile(entry);
        assertThat(Files.getLastModifiedTime(entry)).isEqualTo(old);
        bake();
        assertThat(Files.getLastModifiedTime(entry)).isGreaterThan(old);
    }
}
