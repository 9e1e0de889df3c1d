package spindrift.engine.camera;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.curve.Curve;

/** Which way the camera points over a shot. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Aim.Angles.class, name = "angles"),
        @JsonSubTypes.Type(value = Aim.LookAt.class, name = "lookAt"),
        @JsonSubTypes.Type(value = Aim.Ahead.class, name = "ahead"),
        @JsonSubTypes.Type(value = Aim.Axes.class, name = "axes")
    })
public sealed interface Aim {
    /** By bearing, clockwise from north, and by elevation above the horizon. */
    record Angles(@JsonProperty("yawDeg") Curve yawDeg, @JsonProperty("pitchDeg") Curve pitchDeg) implements Aim {}

    /** At a point, which the eye never touches. */
    record LookAt(@JsonProperty("target") Motion target) implements Aim {}

    /** Along the path of the dolly that carries the eye. */
    record Ahead() implements Aim {}

    /** By two directions of any length, as another program turned it. This alone can loop over with no twist. */
    record Axes(@JsonProperty("forward") Motion forward, @JsonProperty("up") Motion up) implements Aim {}
}
