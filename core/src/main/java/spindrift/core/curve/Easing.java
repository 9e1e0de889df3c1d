package spindrift.core.curve;

import java.util.Locale;

/** An easing function, which maps the fraction of the time between two keys to the fraction of the change. */
public enum Easing {
    /** The default. A {@link Curve} replaces it with a cubic that matches its neighbours' slopes. */
    SMOOTH(new EaseIn.Power(1), Side.IN),
    LINEAR(new EaseIn.Power(1), Side.IN),
    HOLD(new EaseIn.Step(), Side.IN),
    IN(new EaseIn.Power(2), Side.IN),
    OUT(new EaseIn.Power(2), Side.OUT),
    IN_OUT(new EaseIn.Power(2), Side.BOTH),
    SINE_IN(new EaseIn.Sine(), Side.IN),
    SINE_OUT(new EaseIn.Sine(), Side.OUT),
    SINE_IN_OUT(new EaseIn.Sine(), Side.BOTH),
    QUAD_IN(new EaseIn.Power(2), Side.IN),
    QUAD_OUT(new EaseIn.Power(2), Side.OUT),
    QUAD_IN_OUT(new EaseIn.Power(2), Side.BOTH),
    CUBIC_IN(new EaseIn.Power(3), Side.IN),
    CUBIC_OUT(new EaseIn.Power(3), Side.OUT),
    CUBIC_IN_OUT(new EaseIn.Power(3), Side.BOTH),
    QUART_IN(new EaseIn.Power(4), Side.IN),
    QUART_OUT(new EaseIn.Power(4), Side.OUT),
    QUART_IN_OUT(new EaseIn.Power(4), Side.BOTH),
    QUINT_IN(new EaseIn.Power(5), Side.IN),
    QUINT_OUT(new EaseIn.Power(5), Side.OUT),
    QUINT_IN_OUT(new EaseIn.Power(5), Side.BOTH),
    EXPO_IN(EaseIn.ExponentialCosine.EXPO, Side.IN),
    EXPO_OUT(EaseIn.ExponentialCosine.EXPO, Side.OUT),
    EXPO_IN_OUT(EaseIn.ExponentialCosine.EXPO, Side.BOTH),
    CIRC_IN(new EaseIn.Circle(), Side.IN),
    CIRC_OUT(new EaseIn.Circle(), Side.OUT),
    CIRC_IN_OUT(new EaseIn.Circle(), Side.BOTH),
    BACK_IN(EaseIn.Back.WHOLE, Side.IN),
    BACK_OUT(EaseIn.Back.WHOLE, Side.OUT),
    BACK_IN_OUT(EaseIn.Back.HALF, Side.BOTH),
    ELASTIC_IN(EaseIn.ExponentialCosine.ELASTIC, Side.IN),
    ELASTIC_OUT(EaseIn.ExponentialCosine.ELASTIC, Side.OUT),
    ELASTIC_IN_OUT(EaseIn.ExponentialCosine.HALF_ELASTIC, Side.BOTH),
    BOUNCE_IN(new EaseIn.Bounce(), Side.IN),
    BOUNCE_OUT(new EaseIn.Bounce(), Side.OUT),
    BOUNCE_IN_OUT(new EaseIn.Bounce(), Side.BOTH);

    /** The step of the finite difference that measures the end slopes. */
    private static final double SLOPE_EPSILON = 0x1p-26;

    private enum Side {
        IN,
        OUT,
        BOTH
    }

    @SuppressWarnings("ImmutableEnumChecker") // Every implementation is a record of numbers.
    private final EaseIn easeIn;

    private final Side side;

    Easing(EaseIn easeIn, Side side) {
        this.easeIn = easeIn;
        this.side = side;
    }

    /** Returns its name in scripts, such as {@code sine-in-out}. */
    public String spelling() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    double at(double fraction) {
        return switch (side) {
            case IN -> easeIn.at(fraction);
            case OUT -> 1 - easeIn.at(1 - fraction);
            case BOTH -> fraction < 0.5 ? easeIn.at(2 * fraction) / 2 : 1 - easeIn.at(2 - 2 * fraction) / 2;
        };
    }

    /** Returns the integral from 0. */
    double integralTo(double fraction) {
        return switch (side) {
            case IN -> easeIn.integralTo(fraction);
            case OUT -> fraction - easeIn.integralTo(1) + easeIn.integralTo(1 - fraction);
            case BOTH ->
                fraction < 0.5
                        ? easeIn.integralTo(2 * fraction) / 4
                        : fraction - 0.5 + easeIn.integralTo(2 - 2 * fraction) / 4;
        };
    }

    /** Returns its minimum, which is 0 unless it undershoots. */
    double minValue() {
        return side == Side.OUT ? 0 : -overshoot();
    }

    /** Returns its maximum, which is 1 unless it overshoots. */
    double maxValue() {
        return side == Side.IN ? 1 : 1 + overshoot();
    }

    private double overshoot() {
        return side == Side.BOTH ? easeIn.undershoot() / 2 : easeIn.undershoot();
    }

    double firstSlope() {
        return at(SLOPE_EPSILON) / SLOPE_EPSILON;
    }

    /** Returns the slope just before the end, so that a hold's jump is excluded. */
    double lastSlope() {
        return (at(1 - SLOPE_EPSILON) - at(1 - 2 * SLOPE_EPSILON)) / SLOPE_EPSILON;
    }
}
