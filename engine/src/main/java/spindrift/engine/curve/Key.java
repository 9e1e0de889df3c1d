package spindrift.engine.curve;

/**
 * A value that a curve passes through.
 *
 * @param easing how the curve gets here from the key before
 */
public record Key(double timeS, double value, Easing easing) {
    public Key(double timeS, double value) {
        this(timeS, value, Easing.SMOOTH);
    }
}
