package spindrift.golden.flip;

import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;

/** Filters one tile of one picture, a row at a time from the top. Past the picture's border, its edge pixels repeat. */
final class Perception {
    private final Frame frame;
    private final Tile tile;
    private final Filters filters;
    private final int reach;

    /** One source row with its margins, as luminance, red-green and yellow-blue. */
    private final float[][] opponent;

    /** One plane of that row at every horizontal offset. */
    private final float[][] shifted;

    private final Window luminance;
    private final Window redGreen;
    private final Window yellowBlueWide;
    private final Window yellowBlueNarrow;
    private final Window smooth;
    private final Window edge;
    private final Window point;
    private final float[] scratch;
    private final PerceivedRow row;
    private int nextSourceRow;

    /** The rows above and below the current one, already filtered horizontally. */
    private final class Window {
        private final Kernel horizontal;
        private final float[][] lines = new float[2 * reach + 1][tile.width()];

        Window(Kernel horizontal) {
            this.horizontal = horizontal;
        }

        void pushShifted() {
            float[] oldest = lines[0];
            System.arraycopy(lines, 1, lines, 0, lines.length - 1);
            lines[lines.length - 1] = oldest;
            horizontal.apply(shifted, oldest);
        }
    }

    Perception(Frame frame, Tile tile, Filters filters) {
        this.frame = frame;
        this.tile = tile;
        this.filters = filters;
        reach = filters.reach();
        opponent = new float[Frame.CHANNELS][tile.width() + 2 * reach];
        shifted = new float[2 * reach + 1][tile.width()];
        luminance = new Window(filters.luminance());
        redGreen = new Window(filters.redGreen());
        yellowBlueWide = new Window(filters.yellowBlueWide());
        yellowBlueNarrow = new Window(filters.yellowBlueNarrow());
        smooth = new Window(filters.smooth());
        edge = new Window(filters.edge());
        point = new Window(filters.point());
        scratch = new float[tile.width()];
        row = new PerceivedRow(tile.width());
        nextSourceRow = tile.top() - reach;
        while (nextSourceRow < tile.top() + reach) {
            pushSourceRow();
        }
    }

    /** Returns the next filtered row, which is valid until the next call. */
    PerceivedRow nextRow() {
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
        ColourSpace.toOpponent(frame, tile.left() - reach, y, opponent);
        push(opponent[0], luminance, smooth, edge, point);
        push(opponent[1], redGreen);
        push(opponent[2], yellowBlueWide, yellowBlueNarrow);
    }

    private void push(float[] plane, Window... windows) {
        for (int offset = 0; offset < shifted.length; offset++) {
            System.arraycopy(plane, offset, shifted[offset], 0, tile.width());
        }
        for (Window window : windows) {
            window.pushShifted();
        }
    }

    /** Computes the magnitude of a detector's response along x and y. */
    private void detect(Window detector, float[] out) {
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
