package spindrift.core.asset;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import org.jspecify.annotations.Nullable;
import spindrift.core.digest.Digest;
import spindrift.core.digest.Sha256;

/** The content of a user's file, such as a model or a font. It is identified by its hash, and held once in a process. */
public final class Asset implements Digest.Prehashed {
    private static final Interner<Asset> IN_USE = Interners.newWeakInterner();

    private final byte[] bytes;
    private final String digest;

    private Asset(byte[] bytes) {
        this.bytes = bytes;
        digest = Sha256.of(bytes);
    }

    /** Takes ownership of the bytes. If an asset with the same content is in use, returns that one. */
    public static Asset of(byte[] bytes) {
        return IN_USE.intern(new Asset(bytes));
    }

    /** Returns the content itself, which the caller must not change. */
    public byte[] bytes() {
        return bytes;
    }

    /** Returns the SHA-256 of the content. */
    @Override
    public String digest() {
        return digest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Asset asset && digest.equals(asset.digest);
    }

    @Override
    public int hashCode() {
        return digest.hashCode();
    }

    @Override
    public String toString() {
        return "Asset[" + digest + "]";
    }
}
