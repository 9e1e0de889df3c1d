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
    NORMAL(3);

    private final int shortsPerPixel;

    Pass(int shortsPerPixel) {
        this.shortsPerPixel = shortsPerPixel;
    }

    public int shortsPerPixel() {
        return shortsPerPixel;
    }
}
