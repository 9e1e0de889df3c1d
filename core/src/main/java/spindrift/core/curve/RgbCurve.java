package spindrift.core.curve;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.math.Rgb;

/** An animated linear colour, with a curve for each channel. */
public record RgbCurve(
        @JsonProperty("r") Curve r,
        @JsonProperty("g") Curve g,
        @JsonProperty("b") Curve b) {
    public static RgbCurve constant(Rgb value) {
        return new RgbCurve(Curve.constant(value.r()), Curve.constant(value.g()), Curve.constant(value.b()));
    }

    /** Returns the colour at a time. A channel stops at 0 where an easing overshoots. */
    public Rgb at(double timeS) {
        return new Rgb(Math.max(r.at(timeS), 0), Math.max(g.at(timeS), 0), Math.max(b.at(timeS), 0));
    }
}
