package spindrift.titles.text;

import java.util.List;

/** The glyph coverage of each pixel in a rectangle of an image, from 0 to {@link #FULL}, top row first. */
@SuppressWarnings("ArrayRecordComponent")
public record CoverageMask(int left, int top, int width, int height, byte[] coverage) {
    public static final int FULL = 255;

    CoverageMask(int left, int top, int width, int height) {
        this(left, top, width, height, new byte[Math.multiplyExact(width, height)]);
    }

    /** Merges masks by adding their coverage, so that letters that touch within a pixel leave no seam. */
    static CoverageMask union(List<CoverageMask> masks) {
        List<CoverageMask> nonEmpty =
                masks.stream().filter(mask -> mask.coverage.length > 0).toList();
        int left = nonEmpty.stream().mapToInt(CoverageMask::left).min().orElse(0);
        int top = nonEmpty.stream().mapToInt(CoverageMask::top).min().orElse(0);
        int right =
                nonEmpty.stream().mapToInt(mask -> mask.left + mask.width).max().orElse(0);
        int bottom =
                nonEmpty.stream().mapToInt(mask -> mask.top + mask.height).max().orElse(0);
        CoverageMask all = new CoverageMask(left, top, right - left, bottom - top);
        for (CoverageMask mask : nonEmpty) {
            for (int y = mask.top; y < mask.top + mask.height; y++) {
                for (int x = mask.left; x < mask.left + mask.width; x++) {
                    all.coverage[(y - top) * all.width + x - left] =
                            (byte) Math.min(FULL, all.at(x, y) + mask.at(x, y));
                }
            }
        }
        return all;
    }

    /** Returns the coverage at a pixel of the image, which is 0 outside the rectangle. */
    public int at(int x, int y) {
        boolean inside = x >= left && x < left + width && y >= top && y < top + height;
        return inside ? Byte.toUnsignedInt(coverage[(y - top) * width + x - left]) : 0;
    }
}
