package spindrift.actors.crew;

import spindrift.actors.figure.Activity;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Injuries;
import spindrift.actors.figure.pose.Posture;
import spindrift.core.math.Vec3;

/** One hand's work aboard. Positions are in the ship's frame, in metres. */
interface Post {
    /** The time in which a wounded hand goes down, or gets up. */
    double CHANGE_S = 1.4;

    /** Returns a point of the floor there. */
    Vec3 placeM();

    /** Returns what the hand does while fit. {@code workedS} is a clock that stands still while they are down. */
    Activity working(Foothold foothold, double sceneS, double workedS);

    /** Returns the posture of a hand who is badly hurt, given the one that they were hurt in. */
    default Posture resting(Foothold foothold, Posture from, double sceneS) {
        return Injuries.kneeling(foothold, from, sceneS);
    }

    /** Returns a posture on the way between working and resting. */
    default Posture changing(Foothold foothold, Posture from, Posture to, double progress) {
        return Injuries.stepping(foothold, from, to, progress);
    }

    /** Returns the posture of a hand who falls, given the one that they fell from. */
    default Posture falling(Foothold foothold, Posture from, DeckSpace deck, double ageS) {
        return Injuries.falling(foothold, from, deck.fallBearingDeg(foothold, from), ageS);
    }

    /** Returns whether the hand can get from there to the ship's side. */
    default boolean reachesSide() {
        return true;
    }
}
