package spindrift.core.curve;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A keyframe of a {@link Curve}. Its easing is the interpolation from the previous key to this one. */
public record Keyframe(
        @JsonProperty("timeS") double timeS,
        @JsonProperty("value") double value,
        @JsonProperty("easing") Easing easing) {
    public Keyframe(double timeS, double value) {
        this(timeS, value, Easing.SMOOTH);
    }
}
