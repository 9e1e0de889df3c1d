package spindrift.actors.spec;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.camera.Motion;
import spindrift.core.curve.Curve;

/**
 * A user's model that does not float. Its times are the scene's.
 *
 * @param path its position relative to the scene's origin
 * @param grounded whether the path's heights are above the ground, rather than above mean sea level
 */
public record PropEntity(
        @JsonProperty("name") String name,
        @JsonProperty("looks") ModelPlacement model,
        @JsonProperty("path") Motion path,
        @JsonProperty("grounded") boolean grounded,
        @JsonProperty("headingDeg") Curve headingDeg,
        @JsonProperty("pitchDeg") Curve pitchDeg,
        @JsonProperty("rollDeg") Curve rollDeg) {}
