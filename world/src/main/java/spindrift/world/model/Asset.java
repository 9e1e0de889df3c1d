package spindrift.world.model;

import java.util.Base64;
import spindrift.engine.digest.Digest;
import spindrift.engine.digest.Sha256;

/**
 * A user's file, such as a model or a font, as plain data that needs no other file.
 *
 * @param content in Base64
 * @param digest the hash of the content, so that a frame's state need not hash it all
 */
public record Asset(String content, String digest) implements Digest.Summarised {
    public static Asset of(byte[] bytes) {
        return new Asset(Base64.getEncoder().encodeToString(bytes), Sha256.of(bytes));
    }

    public byte[] bytes() {
        return Base64.getDecoder().decode(content);
    }

    @Override
    public String toString() {
        return "Asset[" + digest + "]";
    }
}
