package spindrift.core.camera;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import spindrift.core.curve.Curve;

/** The direction that a camera points in during a shot. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Aim.Angles.class, name = "angles"),
    @JsonSubTypes.Type(value = Aim.LookAt.class, name = "lookAt"),
    @JsonSubTypes.Type(value = Aim.Ahead.class, name = "ahead"),
    @JsonSubTypes.Type(value = Aim.Axes.class, name = "axes")
})
public sealed interface Aim {
    /** Aims by bearing, clockwise from north, and by elevation above the horizon. */
    record Angles(
            @JsonProperty("yawDeg") Curve yawDeg,
            @JsonProperty("pitchDeg") Curve pitchDeg) implements Aim {}

    /** Aims at a moving point, which the eye must not reach. */
    record LookAt(@JsonProperty("target") Motion target) implements Aim {}

    /** Aims along the path of the dolly that carries the eye. */
    record Ahead() implements Aim {}

    /** Aims by imported forward and up vectors of any length. Only this aim can loop with no twist. */
    record Axes(
            @JsonProperty("forward") Motion forward,
            @JsonProperty("up") Motion up) implements Aim {}
}
