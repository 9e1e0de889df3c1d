package spindrift.core.digest;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Computes SHA-256 hashes, as the 64 hexadecimal digits that {@code sha256sum} prints. */
public final class Sha256 {
    private static final int BLOCK_BYTES = 1 << 16;

    private Sha256() {}

    public static String of(byte[] bytes) {
        return HexFormat.of().formatHex(begin().digest(bytes));
    }

    public static String of(Path file) throws IOException {
        return ofPrefix(file, Long.MAX_VALUE, new byte[0]);
    }

    /** Hashes the first {@code length} bytes of a file, followed by some extra bytes. */
    public static String ofPrefix(Path file, long length, byte[] suffix) throws IOException {
        MessageDigest sum = begin();
        byte[] block = new byte[BLOCK_BYTES];
        try (InputStream in = Files.newInputStream(file)) {
            long left = length;
            int read;
            do {
                read = in.readNBytes(block, 0, (int) Math.min(left, block.length));
                sum.update(block, 0, read);
                left -= read;
            } while (read > 0);
        }
        return HexFormat.of().formatHex(sum.digest(suffix));
    }

    static MessageDigest begin() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
