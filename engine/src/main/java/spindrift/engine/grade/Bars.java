package spindrift.engine.grade;

import spindrift.engine.digest.HashTag;
import spindrift.engine.frame.FrameSize;

/**
 * Black bars that leave a window of this shape: above and below in a narrower picture, and at the sides of a wider one.
 *
 * @param aspect the window's width over its height
 */
@HashTag("Bars")
public record Bars(double aspect, double strength) implements Layer<Bars> {
    @Override
    public Bars withStrength(double changed) {
        return new Bars(aspect, changed);
    }

    /** The whole columns that each side bar covers. */
    public int columns(FrameSize size) {
        return thickness(size.width(), size.height() * aspect);
    }

    /** The whole rows that the top bar covers, and the bottom one too. */
    public int rows(FrameSize size) {
        return thickness(size.height(), size.width() / aspect);
    }

    private static int thickness(int side, double window) {
        return (int) Math.max(Math.round((side - window) / 2), 0);
    }
}
