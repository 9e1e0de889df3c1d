package spindrift.actors.ship;

import java.util.List;
import spindrift.actors.state.PilotState;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Steers a ship along planned legs, and stops or anchors her at the end. Her waypoint is the index of her leg. */
record RouteFollowing(ShipEntity ship, CourseKeeping keeping, List<Leg> legs) {
    /** How far along the route she aims, in hull lengths. She aims nearer if a shoal lies between. */
    private static final double AIM = 2.5;

    private static final double NEAR_AIM = 0.7;

    /** The hull lengths from the end within which she has arrived, under steam and under sail. */
    private static final double ARRIVED = 0.4;

    private static final double ARRIVED_SAILING = 0.9;

    /** The hull lengths from a sharp turn or the end within which she slows to turn tightly. */
    private static final double CLOSE = 6;

    HelmInputs at(long tick, PlanarMotion motion, Vec2 windMps) {
        int index = motion.waypoint();
        if (index >= legs.size()) {
            return arrived(motion);
        }
        double lengthM = ship.lengthM();
        Leg leg = legs.get(index);
        Vec2 offsetM = leg.offsetM(motion.atM());
        Vec2 aimM = aimM(index, motion.atM(), AIM * lengthM).minus(motion.atM());
        boolean confined =
                keeping.keel().clearDistanceM(motion.atM(), aimM.bearingDeg(), aimM.length()) < aimM.length();
        if (confined) {
            aimM = aimM(index, motion.atM(), NEAR_AIM * lengthM).minus(motion.atM());
        }
        boolean last = index == legs.size() - 1;
        double toEndM = motion.atM().distanceTo(legs.get(legs.size() - 1).toM());
        double speedMps =
                last || toEndM < CLOSE * lengthM ? keeping.stoppingSpeedMps(toEndM) : Double.POSITIVE_INFINITY;
        if (confined || (last && toEndM < CLOSE * lengthM && !keeping.body().hasSails())) {
            double turnDeg = Math.abs(Bearings.turnDeg(motion.headingDeg(), aimM.bearingDeg()));
            speedMps = Math.min(
                    speedMps, keeping.body().topSpeedMps() * Scalars.mix(0.2, 1, Scalars.smoothstep(45, 10, turnDeg)));
        }
        CourseKeeping.Intent intent =
                new CourseKeeping.Intent(aimM, speedMps, ship.steering().cruiseThrottle(), offsetM);
        boolean done = last
                ? toEndM < (keeping.body().hasSails() ? ARRIVED_SAILING : ARRIVED) * lengthM
                : hasPassed(leg, legs.get(index + 1), motion.atM());
        return keeping.steer(motion, intent, windMps, tick).towards(done ? index + 1 : index);
    }

    private HelmInputs arrived(PlanarMotion motion) {
        boolean anchors = ship.steering().orders().anchorM().isPresent();
        double throttle = anchors ? 0 : Scalars.clamp(-motion.speedMps(), -1, 1);
        return new HelmInputs(throttle, 0, motion.waypoint(), anchors ? PilotState.ANCHORED : PilotState.NONE);
    }

    /** Returns whether she is past a leg's end, or near it and nearer to the next leg. */
    private boolean hasPassed(Leg leg, Leg next, Vec2 atM) {
        double remainingM = leg.lengthM() - leg.alongM(atM);
        return remainingM < NEAR_AIM * ship.lengthM() / 2
                || (remainingM < AIM * ship.lengthM()
                        && next.offsetM(atM).length() < leg.offsetM(atM).length());
    }

    /** Returns the point that lies a distance further along the route than she does. */
    private Vec2 aimM(int index, Vec2 atM, double aheadM) {
        int aimed = index;
        double alongM = Math.max(legs.get(index).alongM(atM), 0) + aheadM;
        while (aimed < legs.size() - 1 && alongM > legs.get(aimed).lengthM() && !doublesBack(aimed)) {
            alongM -= legs.get(aimed).lengthM();
            aimed++;
        }
        return legs.get(aimed).pointM(alongM);
    }

    /** Returns whether the route turns so sharply after a leg that aiming past the corner would stop her. */
    private boolean doublesBack(int index) {
        return legs.get(index).direction().dot(legs.get(index + 1).direction()) < -0.2;
    }
}
