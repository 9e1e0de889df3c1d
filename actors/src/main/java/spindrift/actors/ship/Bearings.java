package spindrift.actors.ship;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Arithmetic on bearings. */
final class Bearings {
    private Bearings() {}

    /** Returns the shorter turn from one bearing to another, from -180 to 180. It is positive to starboard. */
    static double turnDeg(double fromDeg, double toDeg) {
        return Scalars.wrapDegrees(toDeg - fromDeg + 180) - 180;
    }

    /** Returns the bearing that a wind comes from. */
    static double upwindDeg(Vec2 windMps) {
        return windMps.times(-1).bearingDeg();
    }

    /** Converts a vector from a hull's frame, with x to starboard and z astern, to the world's. */
    static Vec2 turned(Vec2 own, Vec2 ahead) {
        return starboardOf(ahead).times(own.x()).minus(ahead.times(own.z()));
    }

    /** Returns a vector turned a quarter turn to starboard. */
    static Vec2 starboardOf(Vec2 ahead) {
        return ahead.turnedLeft().times(-1);
    }
}
