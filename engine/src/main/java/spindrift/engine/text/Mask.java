package spindrift.engine.text;

import java.util.List;

/** How much of each pixel of a rectangle in a picture is covered, from 0 to {@link #FULL}. The top row is first. */
public final class Mask {
    public static final int FULL = 255;

    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final byte[] coverage;

    Mask(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.coverage = new byte[Math.multiplyExact(width, height)];
    }

    /** Coverage adds, so that letters that abut within a pixel leave no seam. */
    static Mask union(List<Mask> masks) {
        List<Mask> inked =
                masks.stream().filter(mask -> mask.coverage.length > 0).toList();
        int left = inked.stream().mapToInt(Mask::left).min().orElse(0);
        int top = inked.stream().mapToInt(Mask::top).min().orElse(0);
        int right =
                inked.stream().mapToInt(mask -> mask.left + mask.width).max().orElse(0);
        int bottom =
                inked.stream().mapToInt(mask -> mask.top + mask.height).max().orElse(0);
        Mask all = new Mask(left, top, right - left, bottom - top);
        for (Mask mask : inked) {
            for (int y = mask.top; y < mask.top + mask.height; y++) {
                for (int x = mask.left; x < mask.left + mask.width; x++) {
                    all.coverage[(y - top) * all.width + x - left] =
                            (byte) Math.min(FULL, all.at(x, y) + mask.at(x, y));
                }
            }
        }
        return all;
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

    /** At any pixel of the picture. */
    public int at(int x, int y) {
        boolean inside = x >= left && x < left + width && y >= top && y < top + height;
        return inside ? Byte.toUnsignedInt(coverage[(y - top) * width + x - left]) : 0;
    }

    /** Not a copy. */
    byte[] coverage() {
        return coverage;
    }
}
