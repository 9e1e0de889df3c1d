package spindrift.world.voyage;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.world.film.StagedShip;
import spindrift.world.film.Steering;

/** Computes a ship's throttle and rudder from its helm keys or waypoints. */
record Helmsman(StagedShip ship, Body body, Vec2 originM) {
    /**
     * The distance in hull lengths at which a waypoint is reached, and the same for one abeam, inside the turning
     * circle.
     */
    private static final double REACHED = 1;

    private static final double ABEAM = 3;

    /** The heading error at which the rudder is hard over. */
    private static final double HARD_OVER_DEG = 25;

    /** The distance in hull lengths from the last waypoint at which the ship starts to slow. */
    private static final double SLOWING = 5;

    record Orders(double throttle, double rudder, int waypoint) {}

    Orders at(double sceneS, Way way) {
        Steering steering = ship.steering();
        if (!steering.waypointsM().isEmpty()) {
            return towardsWaypoint(way);
        }
        List<Steering.Helm> helm = steering.helm();
        int found = Collections.binarySearch(
                helm, new Steering.Helm(sceneS, 0, 0), Comparator.comparingDouble(Steering.Helm::timeS));
        int latest = found >= 0 ? found : -found - 2;
        if (latest < 0) {
            return new Orders(Seamanship.resistance(ship.start().speedMps() / body.topSpeedMps()), 0, 0);
        }
        return new Orders(helm.get(latest).throttle(), helm.get(latest).rudder(), 0);
    }

    private Orders towardsWaypoint(Way way) {
        List<Vec2> waypoints = ship.steering().waypointsM();
        if (way.waypoint() == waypoints.size()) {
            return new Orders(Scalars.clamp(-way.speedMps(), -1, 1), 0, way.waypoint());
        }
        Vec2 aheadM = originM.plus(waypoints.get(way.waypoint())).minus(way.atM());
        double lengths = aheadM.length() / body.lengthM();
        double errorDeg = Scalars.compass(aheadM.bearingDeg() - way.headingDeg() + 180) - 180;
        boolean reached = lengths < REACHED
                || (lengths < ABEAM && Math.abs(errorDeg) > 90 && way.speedMps() > 0.3 * body.topSpeedMps());
        double easing = way.waypoint() == waypoints.size() - 1 ? Scalars.clamp(lengths / SLOWING, 0.3, 1) : 1;
        return new Orders(
                ship.steering().cruiseThrottle() * easing * easing,
                Scalars.clamp((errorDeg - 2 * way.turnDegPerS()) / HARD_OVER_DEG, -1, 1),
                way.waypoint() + (reached ? 1 : 0));
    }
}
