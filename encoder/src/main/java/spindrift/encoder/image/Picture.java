package spindrift.encoder.image;

import java.util.Arrays;
import java.util.Optional;
import spindrift.engine.frame.Frame;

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

    /** As a grey picture, unless every pixel is opaque. */
    public Optional<Frame> alpha() {
        return alpha;
    }

    /** Whether rounding to 8 bits took the same from both. */
    public boolean roundsLike(Picture other) {
        return Arrays.equals(remainders, other.remainders);
    }
}
