package spindrift.engine.frame;

/** What a frame may carry beside its 8-bit picture. Each is top row first, with no padding. */
public enum Pass {
    /** The same picture as three unsigned 16-bit numbers a pixel, with no dither. */
    DEEP(3),
    /** Scene-linear BT.709 light as three half floats, after exposure and white balance and before the tone curve. */
    LINEAR(3),
    /** Metres along the camera's axis as one 32-bit float, in two shorts with the low one first. The sky is infinite. */
    DEPTH(2),
    /** The unit normal in the world's axes as three half floats. The sky has zero. */
    NORMAL(3),
    /** {@link Nv12}'s first plane. One of its pixels is two of the picture's, with the left in the low byte. */
    LUMA(1),
    /** {@link Nv12}'s second plane. One of its pixels is four of the picture's, with Cb in the low byte and Cr in the high. */
    CHROMA(1);

    private final int shortsPerPixel;

    Pass(int shortsPerPixel) {
        this.shortsPerPixel = shortsPerPixel;
    }

    public int shortsPerPixel() {
        return shortsPerPixel;
    }

    /** For a picture of this size, which for video's planes has even sides. */
    public FrameSize size(FrameSize picture) {
        return switch (this) {
            case LUMA -> new FrameSize(picture.width() / 2, picture.height());
            case CHROMA -> new FrameSize(picture.width() / 2, picture.height() / 2);
            default -> picture;
        };
    }
}
