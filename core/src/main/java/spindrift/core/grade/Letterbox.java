package spindrift.core.grade;

import spindrift.core.digest.HashTag;
import spindrift.core.frame.FrameSize;

/** Black bars, above and below or at the sides, that crop the image to an aspect ratio of width over height. */
@HashTag("Bars")
public record Letterbox(double aspect, double strength) implements GradeLayer<Letterbox> {
    @Override
    public Letterbox withStrength(double changed) {
        return new Letterbox(aspect, changed);
    }

    /** Returns the width of each side bar in pixels. */
    public int columns(FrameSize size) {
        return thickness(size.width(), size.height() * aspect);
    }

    /** Returns the height of the top and bottom bars in pixels. */
    public int rows(FrameSize size) {
        return thickness(size.height(), size.width() / aspect);
    }

    private static int thickness(int side, double window) {
        return (int) Math.max(Math.round((side - window) / 2), 0);
    }
}
