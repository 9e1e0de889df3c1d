package spindrift.film.title;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.digest.HashTag;
import spindrift.core.frame.FrameSize;
import spindrift.core.math.Scalars;

/** Aligns an anchor point of a graphic with a point of the image. Both are fractions from the left and the top. */
@HashTag("Placement")
public record TitlePlacement(
        @JsonProperty("x") double x,
        @JsonProperty("y") double y,
        @JsonProperty("anchorX") double anchorX,
        @JsonProperty("anchorY") double anchorY) {
    /** The title-safe margin used in broadcasting. */
    private static final double SAFE_MARGIN = 0.05;

    /** Returns a placement at an edge (0 or 1) or the centre (0.5) on each axis, inside a margin. */
    public static TitlePlacement inset(double across, double down, double marginX, double marginY) {
        return new TitlePlacement(
                Scalars.mix(marginX, 1 - marginX, across), Scalars.mix(marginY, 1 - marginY, down), across, down);
    }

    public double leftPx(FrameSize size, double widthPx) {
        return x * size.width() - anchorX * widthPx;
    }

    public double topPx(FrameSize size, double heightPx) {
        return y * size.height() - anchorY * heightPx;
    }

    /** Returns the greatest width that fits inside the safe margin, as a fraction of the image's width. */
    public double maxWidth() {
        return maxExtent(x, anchorX);
    }

    public double maxHeight() {
        return maxExtent(y, anchorY);
    }

    /** Returns the greatest extent on one axis. The margin shrinks near an edge, so some room always remains. */
    private static double maxExtent(double at, double anchor) {
        double margin = Math.min(SAFE_MARGIN, Math.min(at, 1 - at) / 2);
        double before = anchor > 0 ? (at - margin) / anchor : 1;
        double after = anchor < 1 ? (1 - margin - at) / (1 - anchor) : 1;
        return Math.min(before, after);
    }
}
