package spindrift.actors.figure.pose;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * Where a person stands.
 *
 * @param facingDeg their bearing, not wrapped
 * @param widthM how far each foot is from their middle
 * @param staggerM how far the left foot is ahead of their middle, and the right foot behind it
 */
public record Stance(Vec2 atM, double facingDeg, double widthM, double staggerM) {
    public Stance mix(Stance other, double share) {
        return new Stance(
                atM.plus(other.atM.minus(atM).times(share)),
                Scalars.mix(facingDeg, other.facingDeg, share),
                Scalars.mix(widthM, other.widthM, share),
                Scalars.mix(staggerM, other.staggerM, share));
    }

    Vec2 footM(BodySide side) {
        return atM.plus(Vec2.ofBearing(facingDeg + 90).times(widthM * side.sign()))
                .minus(Vec2.ofBearing(facingDeg).times(staggerM * side.sign() + 0.04));
    }

    /** Returns the bearing of a foot, which turns out further in a wider stance. */
    double footDeg(BodySide side) {
        return facingDeg + 90 * widthM * side.sign();
    }
}
