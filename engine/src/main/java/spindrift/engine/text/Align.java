package spindrift.engine.text;

/** Where the shorter lines of a text lie. */
public enum Align {
    LEFT(0),
    CENTRE(0.5),
    RIGHT(1);

    private final double share;

    Align(double share) {
        this.share = share;
    }

    /** How much of the spare width goes on the left. */
    public double share() {
        return share;
    }
}
