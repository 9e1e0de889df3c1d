package spindrift.world.film;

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
public record Steering(List<Helm> helm, List<Vec2> waypointsM, double cruiseThrottle, List<Fix> poses) {
    public static final Steering NONE = new Steering(List.of(), List.of(), 1, List.of());

    /** Inputs from -1 to 1, which hold from a time until the next. Positive rudder turns to starboard. */
    public record Helm(double timeS, double throttle, double rudder) {}

    /** A recorded pose, from the scene's origin. Without height, pitch and roll, the sea gives those. */
    public record Fix(double timeS, Vec2 atM, double headingDeg, Optional<Attitude> attitude) {}

    /** The rest of a pose. */
    public record Attitude(double heightM, double pitchDeg, double rollDeg) {}

    public Steering {
        helm = List.copyOf(helm);
        waypointsM = List.copyOf(waypointsM);
        poses = List.copyOf(poses);
    }
}
