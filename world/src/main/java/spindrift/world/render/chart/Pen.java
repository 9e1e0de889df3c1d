package spindrift.world.render.chart;

import spindrift.core.math.Rgb;

/**
 * The colour and the width of a line.
 *
 * @param colour the factor on the paper's colour, gamma-encoded. White erases what is under it
 * @param feather the width over which its edge fades, which is 0 for ink
 */
record Pen(Rgb colour, double opacity, double width, double feather) {
    static final Pen INK = of(0.15, 0.115, 0.1);
    static final Pen SEPIA = of(0.36, 0.24, 0.15);
    static final Pen RED = of(0.56, 0.17, 0.14);
    static final Pen GREEN = of(0.27, 0.42, 0.38);
    static final Pen BLUE = of(0.2, 0.36, 0.48);
    static final Pen GOLD = of(0.93, 0.79, 0.5);
    static final Pen ROSE = of(0.83, 0.55, 0.47);
    static final Pen PAPER = of(1, 1, 1);

    private static Pen of(double red, double green, double blue) {
        return new Pen(new Rgb(red, green, blue), 1, 1, 0);
    }

    /** Returns the pen that paints a linear colour. */
    static Pen ofLinear(Rgb linear) {
        return new Pen(linear.power(1 / 2.2).mix(Rgb.WHITE, 0.06), 1, 1, 0);
    }

    Pen wide(double points) {
        return new Pen(colour, opacity, points, feather);
    }

    Pen faded(double factor) {
        return new Pen(colour, opacity * factor, width, feather);
    }

    Pen feathered(double points) {
        return new Pen(colour, opacity, width, points);
    }

    /** Returns an opaque tint of this pen, from the paper's colour at 0 to its own at 1. */
    Pen tint(double strength) {
        return new Pen(Rgb.WHITE.mix(colour, strength), opacity, width, feather);
    }
}
