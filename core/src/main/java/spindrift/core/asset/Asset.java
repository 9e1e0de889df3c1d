package spindrift.core.asset;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import spindrift.core.digest.Digest;
import spindrift.core.digest.Sha256;

/** The content of a user's file, such as a model or a font. It is identified by its hash, and held once in a process. */
public final class Asset implements Digest.Prehashed {
    private static final Map<Asset, WeakReference<Asset>> IN_USE = new WeakHashMap<>();

    private final byte[] bytes;
    private final String digest;

    private Asset(byte[] bytes) {
        this.bytes = bytes;
        digest = Sha256.of(bytes);
    }

    /** Takes ownership of the bytes. If an asset with the same content is in use, returns that one. */
    public static Asset of(byte[] bytes) {
        Asset asset = new Asset(bytes);
        synchronized (IN_USE) {
            Asset held = IN_USE.computeIfAbsent(asset, WeakReference::new).get();
            return held == null ? asset : held;
        }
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
