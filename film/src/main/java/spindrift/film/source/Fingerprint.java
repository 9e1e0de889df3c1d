package spindrift.film.source;

import spindrift.core.digest.Digest;
import spindrift.core.frame.RenderSettings;

/**
 * The four things that a frame's pixels depend on. Frames with equal fingerprints have equal pixels.
 *
 * @param state the {@link FrameState#renderHash()}
 * @param code the {@link FrameSource#pixelHash()}
 * @param device the renderer and its driver's version
 */
public record Fingerprint(String state, RenderSettings settings, String code, String device) {
    /** Returns 64 hexadecimal digits. */
    public String hash() {
        return Digest.of(this);
    }
}
