package spindrift.farm.artifact;

import java.util.Optional;
import spindrift.core.digest.Sha256;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Pixel;

/**
 * The hash of a rendered frame, and its first non-finite pixel.
 *
 * @param hash the SHA-256 of its 8-bit RGB bytes, top row first
 */
public record PixelSummary(String hash, Optional<Pixel> nonFinite) {
    public static PixelSummary of(Frame frame) {
        return new PixelSummary(Sha256.of(frame.rgb()), frame.firstNonFinite());
    }
}
