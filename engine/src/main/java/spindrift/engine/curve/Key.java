package spindrift.engine.curve;

/**
 * A keyframe of a {@link Curve}.
 *
 * @param easing the interpolation from the previous key to this one
 */
public record Key(double timeS, double value, Easing easing) {
    public Key(double timeS, double value) {
        this(timeS, value, Easing.SMOOTH);
    }
}
