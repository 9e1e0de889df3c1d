package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.engine.math.Vec2;

/**
 * What moves a ship. At most one of the three lists has anything in it, and with none it holds its speed and course.
 *
 * @param helm in order of time
 * @param waypointsM from the scene's origin
 * @param poses in order of time
 */
public record Steering(@JsonProperty("helm") List<Helm> helm, @JsonProperty("waypointsM") List<Vec2> waypointsM, @JsonProperty("cruiseThrottle") double cruiseThrottle, @JsonProperty("poses") List<Fix> poses) {
    public static final Steering NONE = new Steering(List.of(), List.of(), 1, List.of());

    /** Inputs from -1 to 1, which hold from a time until the next. Positive rudder turns to starboard. */
    public record Helm(@JsonProperty("timeS") double timeS, @JsonProperty("throttle") double throttle, @JsonProperty("rudder") double rudder) {}

    /** A recorded pose, from the scene's origin. Without height, pitch and roll, the sea gives those. */
    public record Fix(@JsonProperty("timeS") double timeS, @JsonProperty("atM") Vec2 atM, @JsonProperty("headingDeg") double headingDeg, @JsonProperty("attitude") Optional<Attitude> attitude) {}

    /** The rest of a pose. */
    public record Attitude(@JsonProperty("heightM") double heightM, @JsonProperty("pitchDeg") double pitchDeg, @JsonProperty("rollDeg") double rollDeg) {}

    public Steering {
        helm = List.copyOf(helm);
        waypointsM = List.copyOf(waypointsM);
        poses = List.copyOf(poses);
    }
}
