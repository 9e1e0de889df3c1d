package spindrift.encoder.image;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.Pass;

/** All that a PNG file stores of its pixels: a frame, and whatever 8-bit RGB cannot hold. */
public final class Picture {
    private final Frame frame;
    private final Optional<Frame> alpha;
    private final short[] remainders;

    Picture(Frame frame, Optional<Frame> alpha, short[] remainders) {
        this.frame = frame;
        this.alpha = alpha;
        this.remainders = remainders;
    }

    public static Picture of(Frame frame) {
        return new Picture(frame, Optional.empty(), new short[0]);
    }

    public Frame frame() {
        return frame;
    }

    /** The frame with a deep picture too, which has all the bits that were stored. */
    public Frame deepFrame() {
        byte[] rgb = frame.rgb();
        short[] deep = new short[rgb.length];
        for (int i = 0; i < deep.length; i++) {
            // The remainders have a place for alpha after each pixel.
            int remainder = remainders.length == 0 ? 0 : remainders[i + i / Frame.CHANNELS];
            deep[i] = (short) (PngSamples.STEP * (rgb[i] & 0xff) + remainder);
        }
        return new Frame(frame.size(), rgb, null, Map.of(Pass.DEEP, deep));
    }

    /** As a grey picture, unless every pixel is opaque. */
    public Optional<Frame> alpha() {
        return alpha;
    }

    /** Whether rounding to 8 bits took the same from both. */
    public boolean roundsLike(Picture other) {
        return Arrays.equals(remainders, other.remainders);
    }
}
