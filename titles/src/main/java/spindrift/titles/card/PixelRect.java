package spindrift.titles.card;

/** A rectangle in an image, in pixels from its top left corner. */
record PixelRect(double left, double top, double right, double bottom) {
    static PixelRect of(double left, double top, double width, double height) {
        return new PixelRect(left, top, left + width, top + height);
    }

    PixelRect expanded(double by) {
        return new PixelRect(left - by, top - by, right + by, bottom + by);
    }

    PixelRect union(PixelRect other) {
        return new PixelRect(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** Returns the fraction of a pixel that lies inside the rectangle. */
    double coverage(int x, int y) {
        return Math.max(Math.min(x + 1, right) - Math.max(x, left), 0)
                * Math.max(Math.min(y + 1, bottom) - Math.max(y, top), 0);
    }
}
