package spindrift.actors.gltf;

/** How a primitive's list of vertices makes points, lines or triangles. The constants are in glTF's order. */
enum PrimitiveMode {
    POINTS(1),
    LINES(2),
    LINE_LOOP(2),
    LINE_STRIP(2),
    TRIANGLES(3),
    TRIANGLE_STRIP(3),
    TRIANGLE_FAN(3);

    /** The number of vertices in each point, line or triangle. */
    final int corners;

    PrimitiveMode(int corners) {
        this.corners = corners;
    }

    static PrimitiveMode of(int code, UnusedParts unused) {
        if (code < 0 || code >= values().length) {
            unused.add("the unknown primitive mode " + code + " (it is drawn as triangles)");
            return TRIANGLES;
        }
        return values()[code];
    }

    boolean hasFaces() {
        return corners == 3;
    }

    /** Returns the number of points, lines or triangles in a list of this length. */
    int shapesIn(int indexCount) {
        return switch (this) {
            case POINTS, LINES, TRIANGLES -> indexCount / corners;
            case LINE_LOOP -> indexCount < 2 ? 0 : indexCount;
            case LINE_STRIP, TRIANGLE_STRIP, TRIANGLE_FAN -> Math.max(indexCount - corners + 1, 0);
        };
    }

    /** Returns the place in the list of a shape's corner. */
    int placeOf(int shape, int corner, int indexCount) {
        return switch (this) {
            case POINTS, LINES, TRIANGLES -> corners * shape + corner;
            case LINE_LOOP, LINE_STRIP -> (shape + corner) % indexCount;
            case TRIANGLE_STRIP -> shape + (corner == 0 || shape % 2 == 0 ? corner : 3 - corner);
            case TRIANGLE_FAN -> corner == 2 ? 0 : shape + 1 + corner;
        };
    }
}
