package spindrift.actors.ship;

import java.util.List;
import spindrift.actors.boat.Hull;
import spindrift.actors.state.PilotState;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Steers a ship to hold her station on the body whose id is {@code leaderId}. */
record StationKeeping(int leaderId, Formation formation, CourseKeeping keeping, ConsortAvoidance avoidance) {
    /** The greatest throttle of a steam ship on station, so that she can catch up with a leader at full speed. */
    private static final double RESERVE = 1.5;

    /** She steers to regain her station within this many hull lengths of her run. */
    private static final double REGAINING = 2.5;

    /** The hull lengths from her station within which she does not turn back for it, and tacks with her leader. */
    private static final double NEAR = 5;

    /** The hull lengths from a station at rest within which she stops, and the same under sail or beyond it. */
    private static final double STOPPING = 0.7;

    private static final double STOPPING_WIDE = 2;

    /** A ship that beats up to her station keeps this many times nearer to it than she would to a track. */
    private static final double TACKING_SOONER = 2.5;

    /** The fraction of her top speed below which a station is at rest. */
    private static final double AT_REST = 0.06;

    /** The rudder is put over this long before the heading is wanted, for a hull of 26 m. */
    private static final double ANTICIPATION_S = 6;

    static StationKeeping of(Convoys.Place place, List<ShipEntity> ships, CourseKeeping keeping) {
        Formation formation = new Formation(
                place.offsetM(), keeping.body(), ships.get(place.leader()).body());
        return new StationKeeping(
                place.leader(), formation, keeping, new ConsortAvoidance(keeping, place.consorts(), ships));
    }

    /** Returns her motion on station at the scene's start. */
    PlanarMotion onStation(PlanarMotion leader) {
        Vec2 atM = leader.atM().plus(formation.offsetM(leader.headingDeg(), PilotState.FormationAngles.NONE));
        return new PlanarMotion(atM, leader.headingDeg(), leader.speedMps(), 0, 0, 0, 0);
    }

    HelmInputs at(long tick, PlanarMotion motion, List<PlanarMotion> fleet, Vec2 windMps) {
        ScaledHull body = keeping.body();
        PlanarMotion leader = fleet.get(leaderId);
        PilotState.FormationAngles angles = motion.pilot().formation();
        PilotState.FormationAngles nextAngles = formation.next(angles, leader, windMps);
        double nextDeg = leader.headingDeg() + leader.turnDegPerS() * ShipActor.TICK_S;
        double lineDeg = Formation.lineDeg(leader.headingDeg(), angles);
        Vec2 offsetM = formation.offsetM(leader.headingDeg(), angles);
        Vec2 swingMps = formation.offsetM(nextDeg, nextAngles).minus(offsetM).times(ShipActor.TICKS_PER_SECOND);
        Vec2 stationMps = leader.velocityMps().plus(swingMps);
        Vec2 errorM = reachableM(leader, offsetM, lineDeg).minus(motion.atM());
        double horizonS = REGAINING * body.lengthM() / Math.max(stationMps.length(), 0.4 * body.topSpeedMps());
        Vec2 wantedMps =
                avoidance.bent(wantedMps(stationMps, errorM, lineDeg, horizonS), motion, fleet, 2 * horizonS, errorM);

        boolean stops = wantedMps.length() < AT_REST * body.topSpeedMps() / 4;
        double lineTurn = (Formation.lineDeg(nextDeg, nextAngles) - lineDeg) * ShipActor.TICKS_PER_SECOND;
        double courseDeg =
                wantedMps.minus(body.hasSails() ? motion.slipMps() : Vec2.ZERO).bearingDeg()
                        + lineTurn * ANTICIPATION_S * Math.sqrt(body.lengthM() / Hull.STEAMER.lengthM());
        boolean together = leader.pilot().beating() && errorM.length() < NEAR * body.lengthM();
        Vec2 across = windMps.turnedLeft().times(1 / Math.max(windMps.length(), 1e-9));
        CourseKeeping.Intent intent = new CourseKeeping.Intent(
                Vec2.ofBearing(stops ? leader.headingDeg() : courseDeg).times(REGAINING * body.lengthM()),
                stops
                        ? 0
                        : Math.min(
                                speedMps(motion, wantedMps, windMps), avoidance.safeSpeedMps(motion, fleet, horizonS)),
                body.hasSails() ? SailTrim.MOST_THROTTLE : RESERVE,
                together ? Vec2.ZERO : across.times(-TACKING_SOONER * errorM.dot(across)));
        PlanarMotion told = together ? motion.steered(motion.throttle(), motion.rudder(), 0, leader.pilot()) : motion;
        HelmInputs helm = keeping.steer(told, intent, windMps, tick);
        return helm.keeping(new PilotState(helm.pilot().tack(), leader.pilot().beating(), false, nextAngles));
    }

    /** Returns her station or, if a shoal lies on it or ahead of it, a place astern of her leader. */
    private Vec2 reachableM(PlanarMotion leader, Vec2 offsetM, double lineDeg) {
        Vec2 stationM = leader.atM().plus(offsetM);
        double lookM = NEAR * keeping.body().lengthM();
        if (keeping.keel().clearDistanceM(stationM, leader.headingDeg(), lookM) >= lookM) {
            return stationM;
        }
        double asternM = Math.max(
                offsetM.length(), formation.leader().lengthM() + keeping.body().lengthM());
        return leader.atM().minus(Vec2.ofBearing(lineDeg).times(asternM));
    }

    private Vec2 wantedMps(Vec2 stationMps, Vec2 errorM, double lineDeg, double horizonS) {
        ScaledHull body = keeping.body();
        double lengths = errorM.length() / body.lengthM();
        boolean atRest = stationMps.length() < AT_REST * body.topSpeedMps();
        boolean overshot = errorM.dot(Vec2.ofBearing(lineDeg)) < 0;
        if (atRest && lengths < (body.hasSails() || overshot ? STOPPING_WIDE : STOPPING)) {
            return Vec2.ZERO;
        }
        Vec2 wantedMps = stationMps.plus(errorM.times(1 / horizonS));
        if (!atRest && lengths < NEAR) {
            double share = wantedMps.dot(stationMps) / stationMps.dot(stationMps);
            wantedMps = wantedMps.plus(stationMps.times(Math.max(0.4 - share, 0)));
        }
        return wantedMps.times(Math.min(1.3 * body.topSpeedMps() / Math.max(wantedMps.length(), 1e-9), 1));
    }

    /** Returns the speed for a wanted velocity. She slows to turn towards it, but sails fast to make it to windward. */
    private double speedMps(PlanarMotion motion, Vec2 wantedMps, Vec2 windMps) {
        double turnDeg = Math.abs(Bearings.turnDeg(motion.headingDeg(), wantedMps.bearingDeg()));
        double speedMps = wantedMps.length() * Scalars.mix(0.3, 1, Scalars.smoothstep(100, 20, turnDeg));
        if (!keeping.body().hasSails()) {
            return speedMps;
        }
        double windwardMps = -wantedMps.minus(motion.slipMps()).dot(windMps) / Math.max(windMps.length(), 1e-9);
        return Math.max(speedMps, windwardMps / StrictMath.cos(Math.toRadians(SailPolar.CLOSE_HAULED_DEG)));
    }
}
