package spindrift.actors.ship;

import spindrift.actors.motion.Steering.Attitude;
import spindrift.core.digest.HashTag;

/** The whole simulation state of a floating body at one tick. */
@HashTag("State")
public record ShipState(PlanarMotion motion, DampedSpring heaveM, DampedSpring pitchDeg, DampedSpring rollDeg) {
    Attitude attitude() {
        return new Attitude(heaveM.value(), pitchDeg.value(), rollDeg.value());
    }
}
