package spindrift.world.title;

/** A rectangle in an image, in pixels from its top left corner. */
record Bounds(double left, double top, double right, double bottom) {
    static Bounds of(double left, double top, double width, double height) {
        return new Bounds(left, top, left + width, top + height);
    }

    Bounds grown(double by) {
        return new Bounds(left - by, top - by, right + by, bottom + by);
    }

    Bounds with(Bounds other) {
        return new Bounds(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** Returns the fraction of a pixel that lies inside the rectangle. */
    double covers(int x, int y) {
        return Math.max(Math.min(x + 1, right) - Math.max(x, left), 0)
                * Math.max(Math.min(y + 1, bottom) - Math.max(y, top), 0);
    }
}
