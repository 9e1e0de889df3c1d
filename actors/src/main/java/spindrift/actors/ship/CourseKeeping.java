package spindrift.actors.ship;

import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Turns a wanted course and speed into controls. It tacks a sailing ship, and slows any ship in time for a shoal. */
record CourseKeeping(ScaledHull body, Keel keel, Tacking tacking) {
    /** The throttle for each unit of speed error, as a fraction of top speed. */
    private static final double SPEED_GAIN = 5;

    /** The hull lengths in which an engine or sails are expected to stop her from top speed, with a margin. */
    private static final double STEAM_STOPPING = 2.5;

    private static final double SAIL_STOPPING = 4.5;

    /** How far short of a shoal her middle stops, in hull lengths. */
    private static final double STAND_OFF = 0.6;

    private static final double DETOUR_STEP_DEG = 12;

    /**
     * What a ship is steered for.
     *
     * @param aimM the vector to the point that she steers for
     * @param offTrackM the vector to her from the track or station that she keeps near when she beats
     */
    record Intent(Vec2 aimM, double speedMps, double mostThrottle, Vec2 offTrackM) {}

    HelmInputs steer(PlanarMotion motion, Intent intent, Vec2 windMps, long tick) {
        Vec2 aimM = intent.speedMps > 0 ? roundShoals(motion, intent.aimM) : intent.aimM;
        Tacking.Course course = body.hasSails() && intent.speedMps > 0
                ? tacking.choose(motion, aimM, intent.offTrackM, windMps, tick)
                : new Tacking.Course(aimM.bearingDeg(), motion.pilot().tack(), false);
        double speedMps = Math.min(intent.speedMps, safeSpeedMps(motion, course.headingDeg()));
        double steady = body.hasSails()
                ? SailTrim.of(body, motion, windMps).throttleFor(speedMps)
                : ShipDynamics.resistance(speedMps / body.topSpeedMps());
        double throttle = steady + SPEED_GAIN * (speedMps - motion.speedMps()) / body.topSpeedMps();
        return new HelmInputs(
                Scalars.clamp(throttle, -1, intent.mostThrottle),
                HelmInputs.rudderFor(motion, course.headingDeg()),
                motion.waypoint(),
                motion.pilot().onTack(course.tack(), course.beating()),
                true);
    }

    /** Returns the speed from which she can stop within a distance. */
    double stoppingSpeedMps(double distanceM) {
        return body.topSpeedMps() * Math.sqrt(Math.max(distanceM, 0) / stoppingM());
    }

    /** Returns her aim or, if a shoal lies close on that bearing, the nearest clear one. She prefers her bow's side. */
    private Vec2 roundShoals(PlanarMotion motion, Vec2 aimM) {
        double lookM = Math.min(aimM.length(), 2 * body.lengthM());
        double aimDeg = aimM.bearingDeg();
        if (keel.clearDistanceM(motion.atM(), aimDeg, lookM) >= lookM) {
            return aimM;
        }
        double stepDeg = Math.copySign(DETOUR_STEP_DEG, Bearings.turnDeg(aimDeg, motion.headingDeg()));
        for (int steps = 1; steps * DETOUR_STEP_DEG < 180; steps++) {
            double bearingDeg = aimDeg + steps * stepDeg;
            if (keel.clearDistanceM(motion.atM(), bearingDeg, lookM) >= lookM) {
                return Vec2.ofBearing(bearingDeg + stepDeg).times(lookM);
            }
        }
        return aimM;
    }

    /** Looks ahead, and halfway round to the course that she is turning to. */
    private double safeSpeedMps(PlanarMotion motion, double courseDeg) {
        double lookM = 1.6 * stoppingM() + STAND_OFF * body.lengthM();
        double turnDeg = Bearings.turnDeg(motion.headingDeg(), courseDeg);
        double clearM = keel.clearDistanceM(motion.atM(), motion.headingDeg(), lookM);
        if (Math.abs(turnDeg) > 5) {
            double halfwayDeg = motion.headingDeg() + Scalars.clamp(turnDeg / 2, -30, 30);
            clearM = Math.min(clearM, keel.clearDistanceM(motion.atM(), halfwayDeg, lookM));
        }
        return clearM >= lookM ? Double.POSITIVE_INFINITY : stoppingSpeedMps(clearM - STAND_OFF * body.lengthM());
    }

    private double stoppingM() {
        return (body.hasSails() ? SAIL_STOPPING : STEAM_STOPPING) * body.lengthM();
    }
}
