package spindrift.engine.curve;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * A value that a curve passes through.
 *
 * @param easing how the curve gets here from the key before
 */
public record Key(@JsonProperty("timeS") double timeS, @JsonProperty("value") double value, @JsonProperty("easing") Easing easing) {
    public Key(double timeS, double value) {
        this(timeS, value, Easing.SMOOTH);
    }
}
