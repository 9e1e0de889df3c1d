package spindrift.world.title;

import spindrift.engine.digest.HashTag;
import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.math.Scalars;

/** Puts a point of a graphic's box, its anchor, on a point of the picture. Both are shares from the left and the top. */
@HashTag("Placement")
public record Placement(@JsonProperty("x") double x, @JsonProperty("y") double y, @JsonProperty("anchorX") double anchorX, @JsonProperty("anchorY") double anchorY) {
    /** What broadcasters keep titles inside. */
    private static final double SAFE_MARGIN = 0.05;

    /** Against an edge (0 or 1) or in the middle (0.5), inside a margin. */
    public static Placement inset(double across, double down, double marginX, double marginY) {
        return new Placement(
                Scalars.mix(marginX, 1 - marginX, across), Scalars.mix(marginY, 1 - marginY, down), across, down);
    }

    double leftPx(FrameSize size, double widthPx) {
        return x * size.width() - anchorX * widthPx;
    }

    double topPx(FrameSize size, double heightPx) {
        return y * size.height() - anchorY * heightPx;
    }

    /** The widest box that stays within a margin of the picture, as a share of its width. */
    double roomAcross() {
        return room(x, anchorX);
    }

    double roomDown() {
        return room(y, anchorY);
    }

    /** The margin is at most half of what the point itself has, so there is room unless it is on an edge. */
    private static double room(double at, double anchor) {
        double margin = Math.min(SAFE_MARGIN, Math.min(at, 1 - at) / 2);
        double before = anchor > 0 ? (at - margin) / anchor : 1;
        double after = anchor < 1 ? (1 - margin - at) / (1 - anchor) : 1;
        return Math.min(before, after);
    }
}
