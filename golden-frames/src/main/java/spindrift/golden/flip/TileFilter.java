package spindrift.golden.flip;

import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;

/** Filters one tile of one picture, a row at a time from the top. Past the picture's border, its edge pixels repeat. */
final class TileFilter {
    private final Frame frame;
    private final FlipTile tile;
    private final FlipFilters filters;
    private final int radius;

    /** One source row with its margins, as luminance, red-green and yellow-blue. */
    private final float[][] opponent;

    /** One plane of that row at every horizontal offset. */
    private final float[][] shifted;

    private final RowBuffer luminance;
    private final RowBuffer redGreen;
    private final RowBuffer yellowBlueWide;
    private final RowBuffer yellowBlueNarrow;
    private final RowBuffer smooth;
    private final RowBuffer edge;
    private final RowBuffer point;
    private final float[] scratch;
    private final FilteredRow row;
    private int nextSourceRow;

    /** The rows above and below the current one, already filtered horizontally. */
    private final class RowBuffer {
        private final FilterKernel horizontal;
        private final float[][] lines = new float[2 * radius + 1][tile.width()];

        RowBuffer(FilterKernel horizontal) {
            this.horizontal = horizontal;
        }

        void pushShifted() {
            float[] oldest = lines[0];
            System.arraycopy(lines, 1, lines, 0, lines.length - 1);
            lines[lines.length - 1] = oldest;
            horizontal.apply(shifted, oldest);
        }
    }

    TileFilter(Frame frame, FlipTile tile, FlipFilters filters) {
        this.frame = frame;
        this.tile = tile;
        this.filters = filters;
        radius = filters.radius();
        opponent = new float[Frame.CHANNELS][tile.width() + 2 * radius];
        shifted = new float[2 * radius + 1][tile.width()];
        luminance = new RowBuffer(filters.luminance());
        redGreen = new RowBuffer(filters.redGreen());
        yellowBlueWide = new RowBuffer(filters.yellowBlueWide());
        yellowBlueNarrow = new RowBuffer(filters.yellowBlueNarrow());
        smooth = new RowBuffer(filters.smooth());
        edge = new RowBuffer(filters.edge());
        point = new RowBuffer(filters.point());
        scratch = new float[tile.width()];
        row = new FilteredRow(tile.width());
        nextSourceRow = tile.top() - radius;
        while (nextSourceRow < tile.top() + radius) {
            pushSourceRow();
        }
    }

    /** Returns the next filtered row, which is valid until the next call. */
    FilteredRow nextRow() {
        pushSourceRow();
        filters.luminance().apply(luminance.lines, row.lightness);
        filters.redGreen().apply(redGreen.lines, row.redGreen);
        filters.yellowBlueWide().apply(yellowBlueWide.lines, row.yellowBlue);
        filters.yellowBlueNarrow().apply(yellowBlueNarrow.lines, scratch);
        mix(row.yellowBlue, scratch, filters.wideShare());
        row.opponentToLab();
        detect(edge, row.edge);
        detect(point, row.point);
        return row;
    }

    private void pushSourceRow() {
        FrameSize size = frame.size();
        int y = Math.max(0, Math.min(size.height() - 1, nextSourceRow++));
        ColourSpace.toOpponent(frame, tile.left() - radius, y, opponent);
        push(opponent[0], luminance, smooth, edge, point);
        push(opponent[1], redGreen);
        push(opponent[2], yellowBlueWide, yellowBlueNarrow);
    }

    private void push(float[] plane, RowBuffer... windows) {
        for (int offset = 0; offset < shifted.length; offset++) {
            System.arraycopy(plane, offset, shifted[offset], 0, tile.width());
        }
        for (RowBuffer window : windows) {
            window.pushShifted();
        }
    }

    /** Computes the magnitude of a detector's response along x and y. */
    private void detect(RowBuffer detector, float[] out) {
        filters.smooth().apply(detector.lines, out);
        detector.horizontal.apply(smooth.lines, scratch);
        magnitude(out, scratch);
    }

    private static void magnitude(float[] out, float[] other) {
        for (int x = 0; x < out.length; x++) {
            out[x] = (float) Math.sqrt(out[x] * out[x] + other[x] * other[x]);
        }
    }

    private static void mix(float[] out, float[] other, float share) {
        for (int x = 0; x < out.length; x++) {
            out[x] = other[x] + share * (out[x] - other[x]);
        }
    }
}
