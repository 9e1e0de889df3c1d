package spindrift.core.math;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.digest.HashTag;

/** A linear colour, or any quantity with a value for each of red, green and blue. */
@HashTag("Rgb")
public record Rgb(
        @JsonProperty("r") double r,
        @JsonProperty("g") double g,
        @JsonProperty("b") double b) {
    public static final Rgb BLACK = new Rgb(0, 0, 0);
    public static final Rgb WHITE = new Rgb(1, 1, 1);

    public Rgb plus(Rgb other) {
        return new Rgb(r + other.r, g + other.g, b + other.b);
    }

    public Rgb times(double factor) {
        return new Rgb(r * factor, g * factor, b * factor);
    }

    public Rgb times(Rgb other) {
        return new Rgb(r * other.r, g * other.g, b * other.b);
    }

    public Rgb over(Rgb divisor) {
        return new Rgb(r / divisor.r, g / divisor.g, b / divisor.b);
    }

    public Rgb mix(Rgb other, double fraction) {
        return times(1 - fraction).plus(other.times(fraction));
    }

    public Rgb power(double exponent) {
        return new Rgb(StrictMath.pow(r, exponent), StrictMath.pow(g, exponent), StrictMath.pow(b, exponent));
    }

    /** Returns one minus each channel. */
    public Rgb complement() {
        return new Rgb(1 - r, 1 - g, 1 - b);
    }

    /** Returns the fraction of light that passes through this optical depth. */
    public Rgb transmittance() {
        return new Rgb(StrictMath.exp(-r), StrictMath.exp(-g), StrictMath.exp(-b));
    }

    /** Returns the luminance, with the weights of BT.709. */
    public double luminance() {
        return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    }
}
