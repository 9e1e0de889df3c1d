package spindrift.engine.text;

/** The horizontal alignment of the lines of a text. */
public enum Align {
    LEFT(0),
    CENTRE(0.5),
    RIGHT(1);

    private final double share;

    Align(double share) {
        this.share = share;
    }

    /** Returns the fraction of a line's spare width that goes on its left. */
    public double share() {
        return share;
    }
}
