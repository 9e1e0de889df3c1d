package spindrift.actors.ship;

import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * A body's free motion during one tick, before collisions.
 *
 * @param driftMps the part of its velocity that its motion does not hold
 */
record SweptBody(int id, FloatingBody body, PlanarMotion before, PlanarMotion after, Vec2 driftMps) {
    /** A replay that jumps further than a ship could move pushes no harder than this. */
    private static final double FASTEST_MPS = 40;

    CollisionShape shape() {
        return body.shape();
    }

    Vec2 stepM() {
        return after.atM().minus(before.atM());
    }

    double turnRadians() {
        return Math.toRadians(after.headingDeg() - before.headingDeg());
    }

    /** Returns the position at a fraction of the tick. */
    Vec2 atM(double share) {
        return before.atM().plus(stepM().times(share));
    }

    ConvexOutline outline(double share) {
        return shape().placed(atM(share), Scalars.mix(before.headingDeg(), after.headingDeg(), share));
    }

    Vec2 velocityMps() {
        if (!body.followsPoses()) {
            return after.velocityMps().plus(driftMps);
        }
        return stepM().times(1 / Math.max(ShipActor.TICK_S, stepM().length() / FASTEST_MPS));
    }

    double spinRadiansPerS() {
        if (!body.followsPoses()) {
            return Math.toRadians(after.turnDegPerS());
        }
        double fastest = FASTEST_MPS / shape().radiusM();
        return Scalars.clamp(turnRadians() / ShipActor.TICK_S, -fastest, fastest);
    }
}
