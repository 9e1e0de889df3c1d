package spindrift.actors.ship;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Computes a ship's throttle and rudder from its helm keys or waypoints. */
record Autopilot(ShipEntity ship, ScaledHull body, Vec2 originM) {
    /** The hull lengths within which a waypoint is reached, and the same for one abeam, inside the turning circle. */
    private static final double REACHED = 1;

    private static final double ABEAM = 3;

    /** The heading error at which the rudder is hard over. */
    private static final double HARD_OVER_DEG = 25;

    /** The distance in hull lengths from the last waypoint at which the ship starts to slow. */
    private static final double SLOWING = 5;

    record HelmInputs(double throttle, double rudder, int waypoint) {}

    HelmInputs at(double sceneS, PlanarMotion motion) {
        Steering steering = ship.steering();
        if (!steering.waypointsM().isEmpty()) {
            return towardsWaypoint(motion);
        }
        List<Steering.Helm> helm = steering.helm();
        int found = Collections.binarySearch(
                helm, new Steering.Helm(sceneS, 0, 0), Comparator.comparingDouble(Steering.Helm::timeS));
        int latest = found >= 0 ? found : -found - 2;
        if (latest < 0) {
            return new HelmInputs(ShipDynamics.resistance(ship.start().speedMps() / body.topSpeedMps()), 0, 0);
        }
        return new HelmInputs(helm.get(latest).throttle(), helm.get(latest).rudder(), 0);
    }

    private HelmInputs towardsWaypoint(PlanarMotion motion) {
        List<Vec2> waypoints = ship.steering().waypointsM();
        if (motion.waypoint() == waypoints.size()) {
            return new HelmInputs(Scalars.clamp(-motion.speedMps(), -1, 1), 0, motion.waypoint());
        }
        Vec2 aheadM = originM.plus(waypoints.get(motion.waypoint())).minus(motion.atM());
        double lengths = aheadM.length() / body.lengthM();
        double errorDeg = Scalars.wrapDegrees(aheadM.bearingDeg() - motion.headingDeg() + 180) - 180;
        boolean reached = lengths < REACHED
                || (lengths < ABEAM && Math.abs(errorDeg) > 90 && motion.speedMps() > 0.3 * body.topSpeedMps());
        double easing = motion.waypoint() == waypoints.size() - 1 ? Scalars.clamp(lengths / SLOWING, 0.3, 1) : 1;
        return new HelmInputs(
                ship.steering().cruiseThrottle() * easing * easing,
                Scalars.clamp((errorDeg - 2 * motion.turnDegPerS()) / HARD_OVER_DEG, -1, 1),
                motion.waypoint() + (reached ? 1 : 0));
    }
}
