package spindrift.engine.text;

import java.util.List;

/** The glyph coverage of each pixel in a rectangle of an image, from 0 to {@link #FULL}, top row first. */
public final class CoverageMask {
    public static final int FULL = 255;

    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final byte[] coverage;

    CoverageMask(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.coverage = new byte[Math.multiplyExact(width, height)];
    }

    /** Merges masks by adding their coverage, so that letters that touch within a pixel leave no seam. */
    static CoverageMask union(List<CoverageMask> masks) {
        List<CoverageMask> inked =
                masks.stream().filter(mask -> mask.coverage.length > 0).toList();
        int left = inked.stream().mapToInt(CoverageMask::left).min().orElse(0);
        int top = inked.stream().mapToInt(CoverageMask::top).min().orElse(0);
        int right =
                inked.stream().mapToInt(mask -> mask.left + mask.width).max().orElse(0);
        int bottom =
                inked.stream().mapToInt(mask -> mask.top + mask.height).max().orElse(0);
        CoverageMask all = new CoverageMask(left, top, right - left, bottom - top);
        for (CoverageMask mask : inked) {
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

    /** Returns the coverage at a pixel of the image, which is 0 outside the rectangle. */
    public int at(int x, int y) {
        boolean inside = x >= left && x < left + width && y >= top && y < top + height;
        return inside ? Byte.toUnsignedInt(coverage[(y - top) * width + x - left]) : 0;
    }

    /** Returns the backing array. */
    byte[] coverage() {
        return coverage;
    }
}
