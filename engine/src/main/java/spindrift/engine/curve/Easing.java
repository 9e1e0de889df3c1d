package spindrift.engine.curve;

import java.util.Locale;

/** An easing function, which maps the fraction of the time between two keys to the fraction of the change. */
public enum Easing {
    /** The default. A {@link Curve} replaces it with a cubic that matches its neighbours' slopes. */
    SMOOTH(new Onset.Power(1), Side.IN),
    LINEAR(new Onset.Power(1), Side.IN),
    HOLD(new Onset.Step(), Side.IN),
    IN(new Onset.Power(2), Side.IN),
    OUT(new Onset.Power(2), Side.OUT),
    IN_OUT(new Onset.Power(2), Side.BOTH),
    SINE_IN(new Onset.Sine(), Side.IN),
    SINE_OUT(new Onset.Sine(), Side.OUT),
    SINE_IN_OUT(new Onset.Sine(), Side.BOTH),
    QUAD_IN(new Onset.Power(2), Side.IN),
    QUAD_OUT(new Onset.Power(2), Side.OUT),
    QUAD_IN_OUT(new Onset.Power(2), Side.BOTH),
    CUBIC_IN(new Onset.Power(3), Side.IN),
    CUBIC_OUT(new Onset.Power(3), Side.OUT),
    CUBIC_IN_OUT(new Onset.Power(3), Side.BOTH),
    QUART_IN(new Onset.Power(4), Side.IN),
    QUART_OUT(new Onset.Power(4), Side.OUT),
    QUART_IN_OUT(new Onset.Power(4), Side.BOTH),
    QUINT_IN(new Onset.Power(5), Side.IN),
    QUINT_OUT(new Onset.Power(5), Side.OUT),
    QUINT_IN_OUT(new Onset.Power(5), Side.BOTH),
    EXPO_IN(Onset.Ringing.EXPO, Side.IN),
    EXPO_OUT(Onset.Ringing.EXPO, Side.OUT),
    EXPO_IN_OUT(Onset.Ringing.EXPO, Side.BOTH),
    CIRC_IN(new Onset.Circle(), Side.IN),
    CIRC_OUT(new Onset.Circle(), Side.OUT),
    CIRC_IN_OUT(new Onset.Circle(), Side.BOTH),
    BACK_IN(Onset.Back.WHOLE, Side.IN),
    BACK_OUT(Onset.Back.WHOLE, Side.OUT),
    BACK_IN_OUT(Onset.Back.HALF, Side.BOTH),
    ELASTIC_IN(Onset.Ringing.ELASTIC, Side.IN),
    ELASTIC_OUT(Onset.Ringing.ELASTIC, Side.OUT),
    ELASTIC_IN_OUT(Onset.Ringing.HALF_ELASTIC, Side.BOTH),
    BOUNCE_IN(new Onset.Bounce(), Side.IN),
    BOUNCE_OUT(new Onset.Bounce(), Side.OUT),
    BOUNCE_IN_OUT(new Onset.Bounce(), Side.BOTH);

    /** The step of the finite difference that measures the end slopes. */
    private static final double NUDGE = 0x1p-26;

    private enum Side {
        IN,
        OUT,
        BOTH
    }

    @SuppressWarnings("ImmutableEnumChecker") // Every implementation is a record of numbers.
    private final Onset onset;

    private final Side side;

    Easing(Onset onset, Side side) {
        this.onset = onset;
        this.side = side;
    }

    /** Returns its name in scripts, such as {@code sine-in-out}. */
    public String spelling() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    double at(double share) {
        return switch (side) {
            case IN -> onset.at(share);
            case OUT -> 1 - onset.at(1 - share);
            case BOTH -> share < 0.5 ? onset.at(2 * share) / 2 : 1 - onset.at(2 - 2 * share) / 2;
        };
    }

    /** Returns the integral from 0. */
    double areaTo(double share) {
        return switch (side) {
            case IN -> onset.areaTo(share);
            case OUT -> share - onset.areaTo(1) + onset.areaTo(1 - share);
            case BOTH -> share < 0.5 ? onset.areaTo(2 * share) / 4 : share - 0.5 + onset.areaTo(2 - 2 * share) / 4;
        };
    }

    /** Returns its minimum, which is 0 unless it undershoots. */
    double least() {
        return side == Side.OUT ? 0 : -overshoot();
    }

    /** Returns its maximum, which is 1 unless it overshoots. */
    double most() {
        return side == Side.IN ? 1 : 1 + overshoot();
    }

    private double overshoot() {
        return side == Side.BOTH ? onset.dip() / 2 : onset.dip();
    }

    double firstSlope() {
        return at(NUDGE) / NUDGE;
    }

    /** Returns the slope just before the end, so that a hold's jump is excluded. */
    double lastSlope() {
        return (at(1 - NUDGE) - at(1 - 2 * NUDGE)) / NUDGE;
    }
}
