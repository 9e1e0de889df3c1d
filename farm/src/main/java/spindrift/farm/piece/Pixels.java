package spindrift.farm.piece;

import java.util.Optional;
import spindrift.engine.digest.Sha256;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.Pixel;

/**
 * The hash of a rendered frame, and its first non-finite pixel.
 *
 * @param hash the SHA-256 of its 8-bit RGB bytes, top row first
 */
public record Pixels(String hash, Optional<Pixel> nonFinite) {
    public static Pixels of(Frame frame) {
        return new Pixels(Sha256.of(frame.rgb()), frame.firstNonFinite());
    }
}
