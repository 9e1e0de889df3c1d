package spindrift.core.digest;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;

/** Computes SHA-256 hashes, as the 64 hexadecimal digits that {@code sha256sum} prints. */
public final class Sha256 {
    private Sha256() {}

    public static String of(byte[] bytes) {
        return Hashing.sha256().hashBytes(bytes).toString();
    }

    public static String of(Path file) throws IOException {
        return ofPrefix(file, Long.MAX_VALUE, new byte[0]);
    }

    /** Hashes the first {@code length} bytes of a file, followed by some extra bytes. */
    public static String ofPrefix(Path file, long length, byte[] suffix) throws IOException {
        return ByteSource.concat(MoreFiles.asByteSource(file).slice(0, length), ByteSource.wrap(suffix))
                .hash(Hashing.sha256())
                .toString();
    }
}
