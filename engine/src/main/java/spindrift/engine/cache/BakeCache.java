package spindrift.engine.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * A folder of baked bytes. An entry that is missing or damaged is baked again, and a folder that cannot be written
 * only costs time. Any number of processes may share one.
 */
public record BakeCache(Path folder) {
    private static final Pattern PARTIAL_NAME =
            Pattern.compile(".+\\.bin\\.\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\.partial");
    private static final Pattern LOCK_NAME = Pattern.compile("island-.+-\\p{XDigit}{32}\\.lock");

    /**
     * Tells whether a cache wrote this file: an entry whose checksum matches, an entry that was left half written, or a
     * lock. A link is none of these.
     */
    public static boolean wrote(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        String name = file.getFileName().toString();
        return PARTIAL_NAME.matcher(name).matches()
                || (LOCK_NAME.matcher(name).matches() && file.toFile().length() == 0)
                || (name.endsWith(".bin") && verified(file).isPresent());
    }

    /** The bytes under {@code name}, which holds a {@link BakeKey} and every input of {@code bake}. */
    public byte[] get(String name, Supplier<byte[]> bake) {
        Path file = folder.resolve(name + ".bin");
        return read(file).orElseGet(() -> {
            byte[] baked = bake.get();
            tryWrite(file, baked);
            return baked;
        });
    }

    /** The same, for what is so slow to bake that a second process had better wait for the first. */
    public byte[] getOnce(String name, Supplier<byte[]> bake) {
        return read(folder.resolve(name + ".bin"))
                .orElseGet(() -> BakeLock.holding(folder.resolve(name + ".lock"), () -> get(name, bake)));
    }

    /** Whether {@link #get} would find the entry whole. */
    public boolean holds(String name) {
        return read(folder.resolve(name + ".bin")).isPresent();
    }

    /** Reads an entry, and marks it as used by its modification time, which pruning goes by. */
    private static Optional<byte[]> read(Path file) {
        Optional<byte[]> content = verified(file);
        if (content.isPresent()) {
            file.toFile().setLastModified(System.currentTimeMillis());
        }
        return content;
    }

    private static Optional<byte[]> verified(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] stored = in.readNBytes(Long.BYTES);
            if (stored.length < Long.BYTES
                    || ByteBuffer.wrap(stored).getInt(Integer.BYTES) != Files.size(file) - Long.BYTES) {
                return Optional.empty();
            }
            byte[] content = in.readAllBytes();
            return Arrays.equals(stored, checksum(file, content)) ? Optional.of(content) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private void tryWrite(Path file, byte[] content) {
        Path partial = folder.resolve(file.getFileName() + "." + UUID.randomUUID() + ".partial");
        try {
            Files.createDirectories(folder);
            try (OutputStream out = Files.newOutputStream(partial)) {
                out.write(checksum(file, content));
                out.write(content);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            partial.toFile().delete();
        }
    }

    /** Covers the name too, so that an entry copied over another is not taken for it. */
    private static byte[] checksum(Path file, byte[] content) {
        CRC32C crc = new CRC32C();
        crc.update(file.getFileName().toString().getBytes(StandardCharsets.UTF_8));
        crc.update(content);
        return ByteBuffer.allocate(Long.BYTES)
                .putInt((int) crc.getValue())
                .putInt(content.length)
                .array();
    }
}
