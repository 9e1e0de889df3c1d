package spindrift.actors.ship;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * Computes a ship's throttle and rudder from its helm keys or waypoints.
 *
 * @param startThrottle the throttle that holds her starting speed
 */
record Autopilot(ShipEntity ship, ScaledHull body, Vec2 originM, double startThrottle, Tacking tacking) {
    /** The hull lengths within which a waypoint is reached, and the same for one abeam, inside the turning circle. */
    private static final double REACHED = 1;

    private static final double ABEAM = 3;

    /** The distance in hull lengths from the last waypoint at which the ship starts to slow. */
    private static final double SLOWING = 5;

    HelmInputs at(long tick, PlanarMotion motion, Vec2 windMps) {
        Steering steering = ship.steering();
        if (!steering.waypointsM().isEmpty()) {
            return towardsWaypoint(tick, motion, windMps);
        }
        List<Steering.Helm> helm = steering.helm();
        Steering.Helm now = new Steering.Helm((double) tick / ShipActor.TICKS_PER_SECOND, 0, 0);
        int found = Collections.binarySearch(helm, now, Comparator.comparingDouble(Steering.Helm::timeS));
        int latest = found >= 0 ? found : -found - 2;
        if (latest < 0) {
            return HelmInputs.of(startThrottle, 0);
        }
        Steering.Helm key = helm.get(latest);
        return HelmInputs.of(key.keepsSail() ? startThrottle : key.throttle(), key.rudder());
    }

    private HelmInputs towardsWaypoint(long tick, PlanarMotion motion, Vec2 windMps) {
        List<Vec2> waypoints = ship.steering().waypointsM();
        int next = motion.waypoint();
        if (next == waypoints.size()) {
            return new HelmInputs(Scalars.clamp(-motion.speedMps(), -1, 1), 0, next, motion.pilot());
        }
        Vec2 aheadM = originM.plus(waypoints.get(next)).minus(motion.atM());
        double lengths = aheadM.length() / body.lengthM();
        double errorDeg = Bearings.turnDeg(motion.headingDeg(), aheadM.bearingDeg());
        boolean fast = motion.speedMps() > 0.3 * body.topSpeedMps();
        boolean reached = lengths < REACHED || (lengths < ABEAM && Math.abs(errorDeg) > 90 && fast);
        double easing = next == waypoints.size() - 1 ? Scalars.clamp(lengths / SLOWING, 0.3, 1) : 1;
        double throttle = ship.steering().cruiseThrottle();
        int after = next + (reached ? 1 : 0);
        if (!body.hasSails()) {
            double rudder = HelmInputs.rudderFor(motion, aheadM.bearingDeg());
            return new HelmInputs(throttle * easing * easing, rudder, after, motion.pilot());
        }
        Vec2 fromM = originM.plus(next == 0 ? ship.start().atM() : waypoints.get(next - 1));
        Leg leg = new Leg(fromM, originM.plus(waypoints.get(next)));
        Tacking.Course course = tacking.choose(motion, aheadM, leg.offsetM(motion.atM()), windMps, tick);
        return new HelmInputs(
                throttle * (fast ? easing * easing : 1),
                HelmInputs.rudderFor(motion, course.headingDeg()),
                after,
                motion.pilot().onTack(course.tack(), course.beating() && !reached));
    }
}
