package spindrift.actors.ship;

import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.ShipCondition;
import spindrift.core.digest.Default;
import spindrift.core.digest.HashTag;

/** The whole simulation state of a floating body at one tick. */
@HashTag("State")
public record ShipState(
        PlanarMotion motion,
        DampedSpring heaveM,
        DampedSpring pitchDeg,
        DampedSpring rollDeg,
        @Default("PLAIN") ShipCondition condition) {
    private static final ShipCondition PLAIN = ShipCondition.PLAIN;

    /** Creates the state of a body that takes no part in any action. */
    public ShipState(PlanarMotion motion, DampedSpring heaveM, DampedSpring pitchDeg, DampedSpring rollDeg) {
        this(motion, heaveM, pitchDeg, rollDeg, PLAIN);
    }

    ShipState with(ShipCondition other) {
        return new ShipState(motion, heaveM, pitchDeg, rollDeg, other);
    }

    Steering.Attitude attitude() {
        return new Steering.Attitude(heaveM.value(), pitchDeg.value(), rollDeg.value());
    }
}
