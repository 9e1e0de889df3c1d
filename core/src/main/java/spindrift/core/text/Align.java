package spindrift.core.text;

/** The horizontal alignment of the lines of a text. */
public enum Align {
    LEFT(0),
    CENTRE(0.5),
    RIGHT(1);

    private final double leftFraction;

    Align(double leftFraction) {
        this.leftFraction = leftFraction;
    }

    /** Returns the fraction of a line's spare width that goes on its left. */
    public double leftFraction() {
        return leftFraction;
    }
}
