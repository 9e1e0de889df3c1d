package spindrift.world.model;

import spindrift.engine.digest.Digest;

/**
 * A user's model, as plain data that needs no other file.
 *
 * @param content in Base64
 * @param digest the hash of the content, so that a frame's state need not hash it all
 */
public record Asset(String content, String digest) implements Digest.Summarised {
    @Override
    public String toString() {
        return "Asset[" + digest + "]";
    }
}
