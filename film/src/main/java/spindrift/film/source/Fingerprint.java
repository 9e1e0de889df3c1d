package spindrift.film.source;

import spindrift.core.build.Build;
import spindrift.core.digest.Digest;
import spindrift.core.frame.RenderSettings;

/**
 * The four things that a frame's pixels depend on. Frames with equal fingerprints have equal pixels.
 *
 * @param state the {@link FrameState#hash()}
 * @param build the {@link Build#hash()}
 * @param device the renderer and its driver's version
 */
public record Fingerprint(String state, RenderSettings settings, String build, String device) {
    /** For a frame that this build renders. */
    public static Fingerprint of(FrameState state, RenderSettings settings, String device) {
        return new Fingerprint(state.hash(), settings, Build.hash(), device);
    }

    /** 64 hexadecimal digits. */
    public String hash() {
        return Digest.of(this);
    }
}
