package spindrift.world.title;

import spindrift.engine.frame.FrameSize;
import spindrift.engine.math.Scalars;

/** A rectangle of a picture's pixels, as display-encoded, premultiplied RGBA. The top row is first. It counts in texels. */
public final class Sprite {
    static final int RGBA = 4;
    static final int ALPHA = 3;

    private final int texelPx;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final float[] rgba;

    /** A clear one, of as much of a box as lies in the picture. It has at least one pixel. */
    Sprite(FrameSize size, Bounds box) {
        this(
                new Bounds(
                        Scalars.clamp(box.left(), 0, size.width() - 1),
                        Scalars.clamp(box.top(), 0, size.height() - 1),
                        Math.min(box.right(), size.width()),
                        Math.min(box.bottom(), size.height())),
                1);
    }

    /** A clear one that covers a box, with texels of so many pixels a side. */
    Sprite(Bounds box, int texelPx) {
        this.texelPx = texelPx;
        left = (int) Math.floor(box.left() / texelPx);
        top = (int) Math.floor(box.top() / texelPx);
        width = Math.max((int) Math.ceil(box.right() / texelPx) - left, 1);
        height = Math.max((int) Math.ceil(box.bottom() / texelPx) - top, 1);
        rgba = new float[RGBA * width * height];
    }

    public int texelPx() {
        return texelPx;
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Not a copy. */
    public float[] rgba() {
        return rgba;
    }

    /** Where a texel of the picture starts in {@link #rgba}, or -1. */
    int indexOf(int x, int y) {
        boolean inside = x >= left && x < left + width && y >= top && y < top + height;
        return inside ? RGBA * ((y - top) * width + x - left) : -1;
    }

    float[] alphas() {
        float[] alphas = new float[width * height];
        for (int pixel = 0; pixel < alphas.length; pixel++) {
            alphas[pixel] = rgba[RGBA * pixel + ALPHA];
        }
        return alphas;
    }

    /** Puts black of some opacity behind a texel. */
    void shade(int x, int y, double opacity) {
        int index = indexOf(x, y);
        if (index >= 0) {
            rgba[index + ALPHA] += (float) ((1 - rgba[index + ALPHA]) * opacity);
        }
    }
}
