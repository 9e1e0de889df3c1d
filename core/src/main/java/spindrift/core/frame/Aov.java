package spindrift.core.frame;

/** An arbitrary output variable: an extra image beside a frame's 8-bit one. Top row first, with no padding. */
public enum Aov {
    /** The final image as three unsigned 16-bit numbers per pixel, with no dither. */
    DEEP(3),
    /** Scene-linear BT.709 light as three half floats, after exposure and white balance and before the tone curve. */
    LINEAR(3),
    /** Metres along the camera's axis as one 32-bit float, in two shorts, low first. The sky is infinite. */
    DEPTH(2),
    /** The world-space unit normal as three half floats. The sky is zero. */
    NORMAL(3),
    /** {@link Nv12}'s luma plane. Each element holds two image pixels, the left one in the low byte. */
    LUMA(1),
    /** {@link Nv12}'s chroma plane. Each element covers four image pixels, with Cb in the low byte. */
    CHROMA(1);

    private final int shortsPerPixel;

    Aov(int shortsPerPixel) {
        this.shortsPerPixel = shortsPerPixel;
    }

    public int shortsPerPixel() {
        return shortsPerPixel;
    }

    /** Returns this AOV's size for an image size. Video planes need even sides. */
    public FrameSize size(FrameSize picture) {
        return switch (this) {
            case LUMA -> new FrameSize(picture.width() / 2, picture.height());
            case CHROMA -> new FrameSize(picture.width() / 2, picture.height() / 2);
            default -> picture;
        };
    }
}
