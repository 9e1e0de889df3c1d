package spindrift.farm.artifact;

import java.util.Optional;
import spindrift.core.digest.Sha256;
import spindrift.core.frame.Frame;
import spindrift.core.frame.Pixel;

/** A frame's SHA-256 (of its 8-bit RGB bytes, top row first), and its first non-finite pixel. */
public record PixelSummary(String hash, Optional<Pixel> nonFinite) {
    public static PixelSummary of(Frame frame) {
        return new PixelSummary(Sha256.of(frame.rgb()), frame.firstNonFinite());
    }
}
