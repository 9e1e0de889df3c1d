package spindrift.actors.ship;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** A straight part of a ship's track. */
record Leg(Vec2 fromM, Vec2 toM) {
    double lengthM() {
        return fromM.distanceTo(toM);
    }

    /** Returns how far along the leg a point lies. It is negative before the start. */
    double alongM(Vec2 atM) {
        return atM.minus(fromM).dot(direction());
    }

    /** Returns the point at a distance from the start, or the nearer end if that is off the leg. */
    Vec2 pointM(double alongM) {
        return fromM.plus(direction().times(Scalars.clamp(alongM, 0, lengthM())));
    }

    /** Returns the vector to a point from the nearest point of the leg. */
    Vec2 offsetM(Vec2 atM) {
        return atM.minus(pointM(alongM(atM)));
    }

    Vec2 direction() {
        return toM.minus(fromM).times(1 / Math.max(lengthM(), 1e-9));
    }
}
