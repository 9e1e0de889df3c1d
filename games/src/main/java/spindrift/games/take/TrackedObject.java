package spindrift.games.take;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * An object of the game that cameras can follow as an actor.
 *
 * @param object its name or path in the game
 * @param turnDeg how far its nose is turned from its local -z, clockwise from above
 */
public record TrackedObject(
        @JsonProperty("actor") String actor,
        @JsonProperty("object") String object,
        @JsonProperty("turnDeg") double turnDeg) {
    /** Returns the actor's pose, given the object's. */
    public Pose actorPose(Pose own) {
        return new Pose(own.positionM(), own.directionToWorld(Vec3.ofBearing(turnDeg, 0)), own.up());
    }
}
