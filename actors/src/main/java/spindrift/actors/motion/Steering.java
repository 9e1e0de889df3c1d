package spindrift.actors.motion;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.core.digest.Default;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * How a ship is steered. At most one of the lists is non-empty, and with none and no orders the ship holds its speed
 * and course.
 *
 * @param helm inputs in order of time
 * @param waypointsM points relative to the scene's origin
 * @param poses recorded poses in order of time
 */
public record Steering(
        @JsonProperty("helm") List<Helm> helm,
        @JsonProperty("waypointsM") List<Vec2> waypointsM,
        @JsonProperty("cruiseThrottle") double cruiseThrottle,
        @JsonProperty("poses") List<RecordedPose> poses,
        @JsonProperty("orders") @Default("NO_ORDERS") SailingOrders orders) {
    private static final SailingOrders NO_ORDERS = SailingOrders.NONE;

    public static final Steering NONE = new Steering(List.of(), List.of(), 1, List.of());

    /**
     * Inputs from -1 to 1, which hold from a time until the next. Positive rudder turns to starboard.
     *
     * @param keepsSail whether a sailing ship ignores the throttle, and keeps the sail that suits her starting speed
     */
    public record Helm(
            @JsonProperty("timeS") double timeS,
            @JsonProperty("throttle") double throttle,
            @JsonProperty("rudder") double rudder,
            @JsonProperty("keepsSail") @Default("SETS_SAIL") boolean keepsSail) {
        private static final boolean SETS_SAIL = false;

        public Helm(double timeS, double throttle, double rudder) {
            this(timeS, throttle, rudder, SETS_SAIL);
        }
    }

    /** A recorded pose, relative to the scene's origin. If it has no attitude, the sea gives that. */
    public record RecordedPose(
            @JsonProperty("timeS") double timeS,
            @JsonProperty("atM") Vec2 atM,
            @JsonProperty("headingDeg") double headingDeg,
            @JsonProperty("attitude") Optional<Attitude> attitude) {}

    /** A hull's heave, pitch and roll. */
    public record Attitude(
            @JsonProperty("heightM") double heightM,
            @JsonProperty("pitchDeg") double pitchDeg,
            @JsonProperty("rollDeg") double rollDeg) {
        public Attitude mix(Attitude to, double share) {
            return new Attitude(
                    Scalars.mix(heightM, to.heightM, share),
                    Scalars.mix(pitchDeg, to.pitchDeg, share),
                    Scalars.mix(rollDeg, to.rollDeg, share));
        }
    }

    public Steering {
        helm = List.copyOf(helm);
        waypointsM = List.copyOf(waypointsM);
        poses = List.copyOf(poses);
    }

    public Steering(List<Helm> helm, List<Vec2> waypointsM, double cruiseThrottle, List<RecordedPose> poses) {
        this(helm, waypointsM, cruiseThrottle, poses, NO_ORDERS);
    }

    /** Returns the steering of a ship that follows orders, at up to a throttle. */
    public static Steering under(SailingOrders orders, double cruiseThrottle) {
        return new Steering(List.of(), List.of(), cruiseThrottle, List.of(), orders);
    }
}
