package spindrift.titles.card;

import spindrift.core.frame.FrameSize;
import spindrift.core.math.Scalars;

/** A rectangle of display-encoded, premultiplied RGBA texels, top row first. Its coordinates are in texels. */
@SuppressWarnings("ArrayRecordComponent")
public record Sprite(int texelPx, int left, int top, int width, int height, float[] rgba) {
    static final int RGBA = 4;
    static final int ALPHA = 3;

    /** Creates a transparent sprite for the part of a box inside the image. It has at least one pixel. */
    static Sprite within(FrameSize size, PixelRect box) {
        double left = Scalars.clamp(box.left(), 0, size.width() - 1);
        double top = Scalars.clamp(box.top(), 0, size.height() - 1);
        double right = Math.min(box.right(), size.width());
        return covering(new PixelRect(left, top, right, Math.min(box.bottom(), size.height())), 1);
    }

    /** Creates a transparent sprite that covers a box, with texels that are {@code texelPx} pixels wide. */
    static Sprite covering(PixelRect box, int texelPx) {
        int left = (int) Math.floor(box.left() / texelPx);
        int top = (int) Math.floor(box.top() / texelPx);
        int width = Math.max((int) Math.ceil(box.right() / texelPx) - left, 1);
        int height = Math.max((int) Math.ceil(box.bottom() / texelPx) - top, 1);
        return new Sprite(texelPx, left, top, width, height, new float[RGBA * width * height]);
    }

    /** Returns the index in {@link #rgba} of a texel, or -1 if it is outside the sprite. */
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

    /** Composites black of a given opacity behind a texel. */
    void addBlackBehind(int x, int y, double opacity) {
        int index = indexOf(x, y);
        if (index >= 0) {
            rgba[index + ALPHA] += (float) ((1 - rgba[index + ALPHA]) * opacity);
        }
    }
}
