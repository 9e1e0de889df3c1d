package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.engine.camera.Motion;
import spindrift.engine.curve.Curve;

/**
 * A user's model that does not float. Its times are the scene's.
 *
 * @param path its position relative to the scene's origin
 * @param grounded whether the path's heights are above the ground, rather than above mean sea level
 */
public record StagedProp(@JsonProperty("name") String name, @JsonProperty("looks") StagedLooks looks, @JsonProperty("path") Motion path, @JsonProperty("grounded") boolean grounded, @JsonProperty("headingDeg") Curve headingDeg, @JsonProperty("pitchDeg") Curve pitchDeg, @JsonProperty("rollDeg") Curve rollDeg) {}
